import math

from dalib.principal_axes import forwards

x = [2, 4, 6, 8, 10]  # marks in algebra
y = [2, 3, 8, 5, 7]  # marks in geometry
kind = "sample"
standardise = "no"

n = len(x)
if len(y) != n or len(set(zip(x, y))) < 2:
    raise ValueError("each case needs one x and one y, and some must differ")

divisor = n - 1 if kind == "sample" else n
mean_x = sum(x) / n
mean_y = sum(y) / n
dx = [value - mean_x for value in x]
dy = [value - mean_y for value in y]
var_x = sum(d**2 for d in dx) / divisor
var_y = sum(d**2 for d in dy) / divisor
cov = sum(p * q for p, q in zip(dx, dy)) / divisor

if standardise == "yes" and var_x * var_y == 0:
    raise ValueError("a feature that never varies cannot be standardised")
unit_x = math.sqrt(var_x) if standardise == "yes" else 1
unit_y = math.sqrt(var_y) if standardise == "yes" else 1
cxx, cyy, cxy = var_x / unit_x**2, var_y / unit_y**2, cov / (unit_x * unit_y)
covariances = [[cxx, cxy], [cxy, cyy]]

root = math.sqrt((cxx - cyy) ** 2 + 4 * cxy**2)
if root <= 1e-9 * (cxx + cyy):
    raise ValueError("the two eigenvalues are equal, so no direction comes first")
eigenvalue = (cxx + cyy + root) / 2
smaller = (cxx * cyy - cxy**2) / eigenvalue
eigenvalues = [eigenvalue, smaller]

if cxx >= cyy:
    a, b = eigenvalue - cyy, cxy
else:
    a, b = cxy, eigenvalue - cxx
length = math.sqrt(a**2 + b**2)
u = a / length
v = b / length
if u < -1e-9:  # both ways along the line are right: point to the right
    u, v = -u, -v
components = [[u, v], forwards([-v, u])]

scores = [u * p / unit_x + v * q / unit_y for p, q in zip(dx, dy)]
print("scores:", [round(score, 4) for score in scores])
share = eigenvalues[0] / sum(eigenvalues)
loadings = [round(loading, 4) for loading in components[0]]
print("RESULT:", (loadings, round(eigenvalues[0], 4), round(share, 4)))

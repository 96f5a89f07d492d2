from fractions import Fraction

x = [0, 1, 2, 3, 4]  # scoops of fertiliser
y = [11, 19, 26, 27, 17]  # tomatoes picked
degree = 2
new_x = None  # where to predict, if anywhere

if len(x) != len(y):
    raise ValueError("x and y must have the same number of values")
if degree not in range(1, 10):
    raise ValueError("choose a whole degree from 1 to 9")
if len(set(x)) <= degree:
    raise ValueError(f"this curve needs {degree + 1} different values of x")

size = degree + 1
xs = [Fraction(str(value)) for value in x]  # fractions keep every step exact
ys = [Fraction(str(value)) for value in y]

power_sums = [sum(value**p for value in xs) for p in range(2 * degree + 1)]
rows = []
for r in range(size):
    left = power_sums[r : r + size]
    right = sum(xs[i] ** r * ys[i] for i in range(len(x)))
    rows.append(left + [right])

for j in range(size):  # leave unknown j in row j alone
    pivot = rows[j][j]
    rows[j] = [entry / pivot for entry in rows[j]]
    for r in range(size):
        if r != j:
            times = rows[r][j]
            rows[r] = [rows[r][c] - times * rows[j][c] for c in range(size + 1)]

coefficients = [float(row[-1]) for row in rows]
print("RESULT:", [round(b, 4) for b in coefficients])

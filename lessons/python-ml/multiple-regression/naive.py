x1 = [2, 4, 6, 8, 10]  # kilometres driven
x2 = [1, 3, 2, 5, 4]  # stops made
y = [12, 23, 22, 35, 38]  # minutes taken
new_x1 = None  # where to predict, if anywhere
new_x2 = None

n = len(y)
if len(x1) != n or len(x2) != n:
    raise ValueError("each case needs a value of x₁, of x₂ and of y")
if len(set(x1)) < 2 or len(set(x2)) < 2:
    raise ValueError("a feature that never changes cannot be given a slope")
if (new_x1 is None) != (new_x2 is None):
    raise ValueError("a prediction needs a new value of both features")

mean_1 = sum(x1) / n
mean_2 = sum(x2) / n
mean_y = sum(y) / n
d1 = [value - mean_1 for value in x1]
d2 = [value - mean_2 for value in x2]
dy = [value - mean_y for value in y]

s11 = sum(d1[i] ** 2 for i in range(n))
s22 = sum(d2[i] ** 2 for i in range(n))
s12 = sum(d1[i] * d2[i] for i in range(n))
s1y = sum(d1[i] * dy[i] for i in range(n))
s2y = sum(d2[i] * dy[i] for i in range(n))

determinant = s11 * s22 - s12**2
if determinant < 1e-9 * s11 * s22:
    raise ValueError("the features move in step, so no one answer is best")

b1 = (s22 * s1y - s12 * s2y) / determinant
b2 = (s11 * s2y - s12 * s1y) / determinant
b0 = mean_y - b1 * mean_1 - b2 * mean_2
coefficients = [b0, b1, b2]
prediction = None if new_x1 is None else b0 + b1 * new_x1 + b2 * new_x2
print("RESULT:", [round(b, 4) for b in coefficients])

x = [1, 2, 3, 4, 5]  # radio adverts in the week
y = [13, 19, 19, 23, 26]  # bicycles sold
alpha = 5
cost = "sum"  # of the squared errors, or their "mean"
line = "intercept"  # or through the "origin"
new_x = None  # a value to predict at

if len(x) != len(y):
    raise ValueError("each case needs both an x and a y")
if len(set(x)) < 2:
    raise ValueError("a line needs at least two different values of x")
if alpha < 0:
    raise ValueError("a penalty cannot be negative")

n = len(x)
mean_x = sum(x) / n if line == "intercept" else 0
mean_y = sum(y) / n if line == "intercept" else 0
dx = [value - mean_x for value in x]
dy = [value - mean_y for value in y]
sxy = sum(dx[i] * dy[i] for i in range(n))
sxx = sum(dx[i] ** 2 for i in range(n))

strength = alpha if cost == "sum" else n * alpha
slope = sxy / (sxx + strength)
intercept = mean_y - slope * mean_x
prediction = slope * new_x + intercept if new_x is not None else None
print("RESULT:", (round(slope, 4), round(intercept, 4)))

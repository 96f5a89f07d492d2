x = [1, 2, 3, 4, 5]  # hours of revision
y = [52, 58, 62, 68, 75]  # marks

if len(x) != len(y):
    raise ValueError("x and y must have the same number of values")
if len(set(x)) < 2:
    raise ValueError("a line needs at least two different values of x")

n = len(x)
mean_x = sum(x) / n
mean_y = sum(y) / n

dx = [hours - mean_x for hours in x]
dy = [mark - mean_y for mark in y]
products = [dx[i] * dy[i] for i in range(n)]
squares = [d**2 for d in dx]
sxy = sum(products)
sxx = sum(squares)

slope = sxy / sxx
intercept = mean_y - slope * mean_x

predictions = [intercept + slope * hours for hours in x]
residuals = [y[i] - predictions[i] for i in range(n)]
print("predictions:", [round(p, 4) for p in predictions])
print("residuals:", [round(r, 4) for r in residuals])
print("RESULT:", (round(slope, 4), round(intercept, 4)))

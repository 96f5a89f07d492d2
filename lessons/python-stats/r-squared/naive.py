from math import sqrt

x = [2, 4, 6, 8, 10]  # age in years
y = [13, 14, 10, 6, 7]  # price in thousands

if len(x) != len(y) or len(x) < 3:
    raise ValueError("give at least three points, each with an x and a y")
if len(set(x)) < 2:
    raise ValueError("a line needs at least two different values of x")
if len(set(y)) < 2:
    raise ValueError("every y is the same, so there is nothing to explain")

n = len(x)
mean_x = sum(x) / n
mean_y = sum(y) / n
sxy = sum((x[i] - mean_x) * (y[i] - mean_y) for i in range(n))
sxx = sum((x[i] - mean_x) ** 2 for i in range(n))
slope = sxy / sxx
intercept = mean_y - slope * mean_x
fitted = [intercept + slope * value for value in x]

sst = sum((y[i] - mean_y) ** 2 for i in range(n))  # misses from the mean
sse = sum((y[i] - fitted[i]) ** 2 for i in range(n))  # misses from the line
ssr = sst - sse  # what the line removes

r_squared = 1 - sse / sst

mse = sse / (n - 2)
mst = sst / (n - 1)
adjusted = 1 - mse / mst
s = sqrt(mse)
print("RESULT:", (round(r_squared, 4), round(adjusted, 4)))

from math import sqrt

from dalib.tables import t_critical

x = [1, 3, 5, 7, 9]  # kilometres
y = [15, 18, 31, 34, 37]  # minutes
new_x = 8
level = 0.95

if len(x) != len(y) or len(x) < 3:
    raise ValueError("give at least three points, each with an x and a y")
if len(set(x)) < 2:
    raise ValueError("a line needs at least two different values of x")
if not 0 < level < 1:
    raise ValueError("the level must lie between 0 and 1, such as 0.95")

n = len(x)
mean_x = sum(x) / n
mean_y = sum(y) / n
sxy = sum((x[i] - mean_x) * (y[i] - mean_y) for i in range(n))
sxx = sum((x[i] - mean_x) ** 2 for i in range(n))
slope = sxy / sxx
intercept = mean_y - slope * mean_x
residuals = [y[i] - (intercept + slope * x[i]) for i in range(n)]
sse = sum(e**2 for e in residuals)
s = sqrt(sse / (n - 2))

prediction = intercept + slope * new_x
leverage = 1 / n + (new_x - mean_x) ** 2 / sxx
standard_error = s * sqrt(1 + leverage)
t_star = t_critical((1 - level) / 2, n - 2)
margin = t_star * standard_error
low = prediction - margin
high = prediction + margin

mean_margin = t_star * s * sqrt(leverage)  # for the mean of y at new_x
mean_low = prediction - mean_margin
mean_high = prediction + mean_margin
print("RESULT:", (round(low, 4), round(high, 4)))

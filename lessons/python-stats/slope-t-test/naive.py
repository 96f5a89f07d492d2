from math import sqrt

from dalib.look_up import t_cutoff, t_p_value
from dalib.tables import t_critical

x = [0, 2, 4, 6, 8]  # millilitres of feed
y = [8, 14, 20, 16, 22]  # tomatoes picked
claimed = 0
alternative = "two-sided"
alpha = 0.05
confidence = 0.95

if len(x) != len(y) or len(x) < 3:
    raise ValueError("give at least three points, each with an x and a y")
if len(set(x)) < 2:
    raise ValueError("a line needs at least two different values of x")

n = len(x)
mean_x = sum(x) / n
mean_y = sum(y) / n
sxy = sum((x[i] - mean_x) * (y[i] - mean_y) for i in range(n))
sxx = sum((x[i] - mean_x) ** 2 for i in range(n))
slope = sxy / sxx
intercept = mean_y - slope * mean_x

residuals = [y[i] - (intercept + slope * x[i]) for i in range(n)]
sse = sum(e**2 for e in residuals)
if sse <= 1e-24 * sum(value**2 for value in y):  # zero, but for rounding
    raise ValueError("the points lie exactly on a line, so t is undefined")

df = n - 2
s = sqrt(sse / df)
standard_error = s / sqrt(sxx)
t = (slope - claimed) / standard_error

p_value = t_p_value(t, df, alternative)  # the table look-ups
critical = t_cutoff(alpha, df, alternative)
t_star = t_critical((1 - confidence) / 2, df)

margin = t_star * standard_error
low = slope - margin
high = slope + margin
print("RESULT:", (round(standard_error, 4), round(t, 4), round(p_value, 4)))

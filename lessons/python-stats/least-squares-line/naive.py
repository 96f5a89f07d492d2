from math import sqrt

from dalib.look_up import t_cutoff, t_p_value

x = [1, 2, 3, 4, 5]
y = [2, 4, 4, 4, 6]
new_x = None
observed_y = None
alternative = "two-sided"
alpha = 0.05

if len(x) != len(y):
    raise ValueError("x and y must have the same number of values")
if len(set(x)) < 2:
    raise ValueError("a line needs at least two different values of x")
if new_x is None and observed_y is not None:
    raise ValueError("a residual needs the x at which that y was observed")

n = len(x)
sum_x = sum(x)
sum_y = sum(y)
sum_xy = sum(x[i] * y[i] for i in range(n))
sum_xx = sum(x[i] ** 2 for i in range(n))
sum_yy = sum(y[i] ** 2 for i in range(n))

top = n * sum_xy - sum_x * sum_y
bottom = n * sum_xx - sum_x**2

slope = top / bottom
intercept = (sum_y - slope * sum_x) / n

prediction = residual = None
if new_x is not None:
    prediction = intercept + slope * new_x
if observed_y is not None:
    residual = observed_y - prediction

bottom_y = n * sum_yy - sum_y**2  # zero if y never varies
r = top / sqrt(bottom * bottom_y) if bottom_y else None
r_squared = None if r is None else r**2

testable = n > 2 and r is not None and 1 - r_squared > 1e-14  # there is some scatter
df = t = p_value = critical = None
if testable:
    df = n - 2
    t = r * sqrt(df / (1 - r**2))
    p_value = t_p_value(t, df, alternative)
    critical = t_cutoff(alpha, df, alternative)
print("RESULT:", (round(slope, 4), round(intercept, 4)))

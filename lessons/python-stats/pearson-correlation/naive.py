from math import atanh, inf, sqrt, tanh

from dalib.look_up import t_cutoff, t_p_value
from dalib.tables import normal_critical

x = [5, 6, 7, 8, 9]  # hours of sleep
y = [10, 14, 12, 18, 16]  # words recalled
alternative = "two-sided"
alpha = 0.05
confidence = 0.95

if len(x) != len(y) or len(x) < 3:
    raise ValueError("give at least three points, each with an x and a y")
if len(set(x)) < 2 or len(set(y)) < 2:
    raise ValueError("a list that never varies has no correlation")

n = len(x)
mean_x = sum(x) / n
mean_y = sum(y) / n
dx = [value - mean_x for value in x]
dy = [value - mean_y for value in y]

sxy = sum(dx[i] * dy[i] for i in range(n))
sxx = sum(d**2 for d in dx)
syy = sum(d**2 for d in dy)
r = sxy / sqrt(sxx * syy)
r_squared = r**2

df = n - 2
if 1 - r_squared < 1e-14:  # a perfect line, where t would be infinite
    t = None
    p_value = t_p_value(r * inf, df, alternative)
else:
    t = r * sqrt(df / (1 - r**2))
    p_value = t_p_value(t, df, alternative)  # the table look-up
critical = t_cutoff(alpha, df, alternative)
critical_r = critical / sqrt(critical**2 + df)

low = high = None
if n > 3 and t is not None:  # Fisher's interval
    z_star = normal_critical((1 - confidence) / 2)
    margin = z_star / sqrt(n - 3)
    low, high = tanh(atanh(r) - margin), tanh(atanh(r) + margin)
print("RESULT:", (round(r, 4), round(p_value, 4)))

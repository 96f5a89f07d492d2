from math import sqrt

from dalib.look_up import t_cutoff, t_p_value
from dalib.tables import t_critical

bus = [32, 44, 26, 38]  # minutes
bike = [24, 27, 21, 25, 29, 23, 26]
claimed = 0
alternative = "two-sided"
alpha = 0.05
confidence = 0.95
df_rule = "welch"

if len(bus) < 2 or len(bike) < 2:
    raise ValueError("each group needs at least two values")
if len(set(bus)) == 1 and len(set(bike)) == 1:
    raise ValueError("neither group varies, so the standard error is 0")

n1 = len(bus)
mean1 = sum(bus) / n1
squares1 = [(value - mean1) ** 2 for value in bus]
variance1 = sum(squares1) / (n1 - 1)

n2 = len(bike)
mean2 = sum(bike) / n2
squares2 = [(value - mean2) ** 2 for value in bike]
variance2 = sum(squares2) / (n2 - 1)

v1 = variance1 / n1  # the squared standard error of each mean
v2 = variance2 / n2
standard_error = sqrt(v1 + v2)

difference = mean1 - mean2
t = (difference - claimed) / standard_error
if df_rule == "welch":
    df = (v1 + v2) ** 2 / (v1**2 / (n1 - 1) + v2**2 / (n2 - 1))
else:
    df = min(n1, n2) - 1

p_value = t_p_value(t, df, alternative)  # the table look-ups
critical = t_cutoff(alpha, df, alternative)
t_star = t_critical((1 - confidence) / 2, df)

margin = t_star * standard_error
low = difference - margin
high = difference + margin
print("RESULT:", (round(t, 4), round(df, 4), round(p_value, 4)))

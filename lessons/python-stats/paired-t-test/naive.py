from math import sqrt

from dalib.look_up import t_cutoff, t_p_value
from dalib.tables import t_critical

new = [45, 63, 58, 76, 63]  # words a minute
old = [38, 62, 45, 71, 54]  # the same typists, in the same order
claimed = 0
alternative = "two-sided"
alpha = 0.05
confidence = 0.95

if len(new) != len(old):
    raise ValueError("each pair needs two values, so the lists must be equally long")

n = len(new)
differences = [new[i] - old[i] for i in range(n)]
rounding = 1e-14 * max(map(abs, new + old), default=0)
if n < 2 or max(differences) - min(differences) <= rounding:
    raise ValueError("the differences must vary, or their standard error is 0")

mean = sum(differences) / n
squares = [(difference - mean) ** 2 for difference in differences]
sd = sqrt(sum(squares) / (n - 1))
standard_error = sd / sqrt(n)

t = (mean - claimed) / standard_error
df = n - 1

p_value = t_p_value(t, df, alternative)  # the table look-ups
critical = t_cutoff(alpha, df, alternative)
t_star = t_critical((1 - confidence) / 2, df)

margin = t_star * standard_error
low = mean - margin
high = mean + margin
print("RESULT:", (round(t, 4), round(p_value, 4)))

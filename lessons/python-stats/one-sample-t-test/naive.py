from math import sqrt

from dalib.tables import t_critical, t_tail

cups = [243, 250, 237, 244, 249, 241]  # millilitres
claimed = 250
alternative = "two-sided"
alpha = 0.05

if len(set(cups)) < 2:
    raise ValueError("it takes two different values to estimate the spread")

n = len(cups)
mean = sum(cups) / n
deviations = [cup - mean for cup in cups]
squares = [deviation**2 for deviation in deviations]
sd = sqrt(sum(squares) / (n - 1))
standard_error = sd / sqrt(n)

t = (mean - claimed) / standard_error
df = n - 1

if alternative == "two-sided":
    tail = t_tail(abs(t), df)  # the table look-up
    p_value = 2 * tail
    critical = t_critical(alpha / 2, df)
elif alternative == "greater":
    p_value = t_tail(t, df)
    critical = t_critical(alpha, df)
else:
    p_value = t_tail(-t, df)
    critical = -t_critical(alpha, df)

# The sample means at which the test would just reject.
least_gap = abs(critical) * standard_error
if alternative != "greater":
    critical_below = claimed - least_gap
if alternative != "less":
    critical_above = claimed + least_gap
print("RESULT:", (round(t, 4), round(p_value, 4)))

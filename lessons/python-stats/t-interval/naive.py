from math import sqrt

from dalib.tables import t_critical

times = [28, 36, 24, 30, 32]  # minutes
confidence = 0.95

if len(set(times)) < 2:
    raise ValueError("it takes two different values to estimate the spread")

n = len(times)
mean = sum(times) / n
squares = [(time - mean) ** 2 for time in times]
sd = sqrt(sum(squares) / (n - 1))
standard_error = sd / sqrt(n)

df = n - 1
tail = (1 - confidence) / 2
critical = t_critical(tail, df)  # the table look-up

margin = critical * standard_error
lower = mean - margin
upper = mean + margin
print("RESULT:", (round(lower, 4), round(upper, 4)))

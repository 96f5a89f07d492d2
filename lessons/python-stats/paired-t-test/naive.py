from math import sqrt

from dalib.tables import t_tail

new = [45, 63, 58, 76, 63]  # words a minute
old = [38, 62, 45, 71, 54]  # the same typists, in the same order

if len(new) != len(old):
    raise ValueError("each typist needs one speed on each keyboard")

n = len(new)
differences = [new[i] - old[i] for i in range(n)]
rounding = 1e-14 * max(map(abs, new + old), default=0)
if n < 2 or max(differences) - min(differences) <= rounding:
    raise ValueError("the differences must vary, or their standard error is 0")

mean = sum(differences) / n
squares = [(difference - mean) ** 2 for difference in differences]
sd = sqrt(sum(squares) / (n - 1))
standard_error = sd / sqrt(n)

t = mean / standard_error
df = n - 1

tail = t_tail(abs(t), df)  # the table look-up
p_value = 2 * tail
print("RESULT:", (round(t, 4), round(p_value, 4)))

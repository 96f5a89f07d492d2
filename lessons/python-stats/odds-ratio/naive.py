from math import exp, log, sqrt

from dalib.tables import normal_critical

counts = [[30, 20], [10, 40]]  # rows: salad or none; columns: ill or well
confidence = 0.95

if len(counts) != 2 or any(len(row) != 2 for row in counts):
    raise ValueError("give two rows of two counts")
a, b = counts[0]
c, d = counts[1]
if any(count < 0 or count % 1 for count in [a, b, c, d]):
    raise ValueError("counts must be whole numbers, and not negative")
if 0 in [a + b, c + d, a + c, b + d]:
    raise ValueError("a row or column holds only zeros, so there are no odds to compare")

has_zero = 0 in [a, b, c, d]
if has_zero:  # we divide by each count, so add a half to all four
    a, b, c, d = a + 0.5, b + 0.5, c + 0.5, d + 0.5

odds_with = a / b
odds_without = c / d
odds_ratio = odds_with / odds_without

log_ratio = log(odds_ratio)
standard_error = sqrt(1 / a + 1 / b + 1 / c + 1 / d)
z = normal_critical((1 - confidence) / 2)
margin = z * standard_error
low = exp(log_ratio - margin)
high = exp(log_ratio + margin)
print("RESULT:", (round(odds_ratio, 4), round(low, 4), round(high, 4)))

import math

from dalib.mixtures import curve_heights, row_shares, weighted_mean, weighted_variance

x = [4, 5, 6, 8, 10, 12]  # lengths in cm
start = [[0.5, 5, 4], [0.5, 9, 4]]  # weight, mean, variance
rounds = 4

if not 2 <= len(start) <= len(x):
    raise ValueError("use at least two groups, and no more groups than values")
if any(len(row) != 3 or row[0] <= 0 or row[2] <= 0 for row in start):
    raise ValueError("a group needs a weight > 0, a mean and a variance > 0")
if not math.isclose(sum(row[0] for row in start), 1):
    raise ValueError("the weights must add up to 1")

n = len(x)
span = max(x) - min(x)
models = [start]
for _ in range(rounds):
    # E step: share each value among the groups, by the heights of their curves.
    heights = curve_heights(x, models[-1])
    shares = row_shares(heights)

    # M step: refit each group to its shares.
    groups = []
    for k, r in enumerate(zip(*shares)):
        count = sum(r)
        if count < 1e-6:
            raise ValueError(f"group {k + 1} has no share of the values: start it nearer")
        weight = count / n
        mean = weighted_mean(x, r)
        variance = weighted_variance(x, r, mean)
        if span == 0 or variance < 1e-12 * span**2:
            raise ValueError(f"group {k + 1} has collapsed onto a single value")
        groups.append([weight, mean, variance])
    models.append(groups)

print("RESULT:", [[round(number, 4) for number in row] for row in groups])

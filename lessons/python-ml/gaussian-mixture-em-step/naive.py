import math

x = [4, 5, 6, 8, 10, 12]  # lengths in cm
start = [[0.5, 5, 4], [0.5, 9, 4]]  # weight, mean, variance
rounds = 4

if not 2 <= len(start) <= len(x) or rounds not in range(1, 21):
    raise ValueError("use from 2 groups to one per fish, and 1 to 20 rounds")
if any(len(row) != 3 or row[0] <= 0 or row[2] <= 0 for row in start):
    raise ValueError("a group needs a weight > 0, a mean and a variance > 0")
if not math.isclose(sum(row[0] for row in start), 1):
    raise ValueError("the weights must add up to 1")


def height(value, w, m, v):
    exponent = -((value - m) ** 2) / (2 * v)
    return w * math.exp(exponent) / math.sqrt(2 * math.pi * v)


n = len(x)
span = max(x) - min(x)
models = [start]
for _ in range(rounds):
    # E step: share each fish among the groups.
    shares = []
    for value in x:
        heights = [height(value, w, m, v) for w, m, v in models[-1]]
        if sum(heights) == 0:
            raise ValueError("a fish is too far from every group")
        shares.append([h / sum(heights) for h in heights])

    # M step: refit each group to its shares.
    groups = []
    for k in range(len(start)):
        r = [row[k] for row in shares]
        count = sum(r)
        if count < 1e-6:
            raise ValueError("a group has no fish: start it nearer them")
        weight = count / n
        mean = sum(r[i] * x[i] for i in range(n)) / count
        variance = sum(r[i] * (x[i] - mean) ** 2 for i in range(n)) / count
        if span == 0 or variance < 1e-12 * span**2:
            raise ValueError("a group has collapsed onto a single length")
        groups.append([weight, mean, variance])
    models.append(groups)

print("RESULT:", [[round(number, 4) for number in row] for row in groups])

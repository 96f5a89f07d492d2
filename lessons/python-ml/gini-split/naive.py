from math import isclose

delays = [1, 3, 4, 6, 10, 12, 15, 19]  # minutes late
missed = [0, 0, 0, 0, 1, 0, 1, 1]  # 1 if the connection was missed

values = sorted(set(delays))
if len(delays) != len(missed) or len(values) < 2:
    raise ValueError("give a class for each value of x, and at least two different values")
if len(values) > 300:
    raise ValueError("give at most 300 different values of x, as more make the working too long")
thresholds = [(values[k] + values[k + 1]) / 2 for k in range(len(values) - 1)]
names = [round(t, 4) for t in thresholds]
sides = [["left" if x <= t else "right" for x in delays] for t in thresholds]

classes = sorted(set(missed))
totals = [missed.count(c) for c in classes]
splits = []  # for each candidate, the count of each class in each branch
for side in sides:
    pairs = list(zip(side, missed))
    splits.append([[pairs.count((s, c)) for c in classes] for s in sorted(set(side))])


def gini(group):
    total = sum(group)
    return 1 - sum((count / total) ** 2 for count in group)


n = sum(totals)
before = gini(totals)
scores = []
for branches in splits:
    sizes = [sum(branch) for branch in branches]
    impurities = [gini(branch) for branch in branches]
    score = sum(size / n * impurity for size, impurity in zip(sizes, impurities))
    scores.append(score)

lowest = min(scores)
best = [isclose(score, lowest) for score in scores].index(True)  # the first, in a tie
cut = thresholds[best]
gain = before - lowest
print("RESULT:", (names[best], round(lowest, 4)))

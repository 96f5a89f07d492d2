from math import isclose

delays = [1, 3, 4, 6, 10, 12, 15, 19]  # minutes late
missed = [0, 0, 0, 0, 1, 0, 1, 1]  # 1 if the connection was missed

if len(delays) != len(missed) or set(missed) != {0, 1}:
    raise ValueError("give a 0 or a 1 for each delay, with some of each")
values = sorted(set(delays))
if len(values) < 2:
    raise ValueError("a split needs at least two different delays")


def gini(labels):
    p = sum(labels) / len(labels)
    return 1 - p**2 - (1 - p) ** 2


n = len(delays)
thresholds = []
scores = []
for k in range(len(values) - 1):
    threshold = (values[k] + values[k + 1]) / 2
    left = [missed[i] for i in range(n) if delays[i] <= threshold]
    right = [missed[i] for i in range(n) if delays[i] > threshold]
    score = len(left) / n * gini(left) + len(right) / n * gini(right)
    thresholds.append(threshold)
    scores.append(score)

best = scores.index(min(scores))
if sum(isclose(score, scores[best]) for score in scores) > 1:
    raise ValueError("two thresholds tie, so there is no single best split")
print("RESULT:", (round(thresholds[best], 4), round(scores[best], 4)))

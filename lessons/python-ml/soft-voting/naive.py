from math import isclose

chances = [0.9, 0.45, 0.4]  # each model's probability of rain
weights = [1, 2, 1]  # how much each model counts

rows = [[1 - chance, chance] for chance in chances]
classes = list(range(2))
names = ["rain" if c else "dry" for c in classes]
if len(rows) != len(weights):
    raise ValueError("each model needs both its probabilities and a weight")
if min(weights) < 0 or max(weights) == 0:
    raise ValueError("no weight may be negative, and one must be above 0")


def first_best(values):
    return [isclose(value, max(values)) for value in values].index(True)


hands = [first_best(row) for row in rows]  # what each model would say alone
means, votes = [], []
for k in range(len(classes)):
    column = [row[k] for row in rows]
    total = sum(w * p for w, p in zip(weights, column))
    mean = total / sum(weights)
    means.append(mean)
    votes.append(sum(w for w, hand in zip(weights, hands) if hand == k))

winner = first_best(means)
soft, hard = classes[winner], classes[first_best(votes)]
print("RESULT:", (round(means[-1], 4), names[winner]))

import math

fruit = [[5, 8], [6, 9], [5, 10], [7, 7], [8, 8], [9, 7]]  # width, height
kinds = ["lemon", "lemon", "lemon", "orange", "orange", "orange"]
new = [6, 7]
k = 3
metric = "euclidean"
weights = "uniform"

n = len(fruit)
if len(kinds) != n:
    raise ValueError("each training point needs a class")
if any(len(row) != len(new) for row in fruit):
    raise ValueError("each training point needs as many features as the new point")
if k not in range(1, n + 1):
    raise ValueError(f"k must be a whole number from 1 to {n}")


def measure(row):
    gaps = [row[j] - new[j] for j in range(len(new))]
    if metric == "euclidean":
        distance = math.sqrt(sum(gap**2 for gap in gaps))
    elif metric == "manhattan":
        distance = sum(abs(gap) for gap in gaps)
    else:
        distance = max(abs(gap) for gap in gaps)
    return distance


distances = [measure(row) for row in fruit]
order = sorted(range(n), key=lambda i: float(f"{distances[i]:.12g}"))
voters = [kinds[i] for i in order[:k]]
near_distances = [distances[i] for i in order[:k]]

if weights == "uniform":
    votes = [1] * k
elif 0 in near_distances:  # exact matches take all the weight
    votes = [1 if d == 0 else 0 for d in near_distances]
else:
    votes = [1 / d if weights == "distance" else 1 / d**2 for d in near_distances]

tally = {kind: sum(votes[j] for j in range(k) if voters[j] == kind) for kind in sorted(set(voters))}
winner = max(tally, key=tally.get)  # on a tied vote, max keeps the first
won = tally[winner]
total = sum(votes)
share = won / total
print("RESULT:", (winner, round(share, 4)))

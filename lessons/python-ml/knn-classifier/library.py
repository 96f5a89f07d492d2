from sklearn.metrics import DistanceMetric
from sklearn.neighbors import KNeighborsClassifier

fruit = [[5, 8], [6, 9], [5, 10], [7, 7], [8, 8], [9, 7]]  # width, height
kinds = ["lemon", "lemon", "lemon", "orange", "orange", "orange"]
new = [6, 7]
k = 3
metric = "euclidean"
weights = "uniform"

# The library would settle a tie for the last place silently, so take the later rows out of it.
far = [float(f"{d:.12g}") for d in DistanceMetric.get_metric(metric).pairwise([new], fruit)[0]]
order = sorted(range(len(far)), key=lambda i: far[i])
kept = order[:k] + [i for i in order[k:] if far[i] > far[order[k - 1]]]
neighbours = [i + 1 for i in order[:k]]


def inverse_square(d):
    return 1 / d**2 if d.all() else 1.0 * (d == 0)


rule = inverse_square if weights == "squared" else weights
model = KNeighborsClassifier(n_neighbors=k, metric=metric, weights=rule, algorithm="kd_tree")
model.fit([fruit[i] for i in kept], [kinds[i] for i in kept])
winner = model.predict([new]).tolist()[0]
shares = model.predict_proba([new])[0]
share = shares.max()
vote_shares = shares[shares > 0]

distances, positions = model.kneighbors([new])
near_distances = distances[0]
voters = [kinds[i] for i in order[:k]]

print("classes:", model.classes_, "shares:", shares.round(4))
print("RESULT:", (winner, round(float(share), 4)))

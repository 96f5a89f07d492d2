import numpy as np
from sklearn.metrics import DistanceMetric
from sklearn.neighbors import KNeighborsRegressor

x = [12, 16, 19, 22, 25, 29]  # temperature on each past day
y = [20, 28, 40, 60, 75, 81]  # ice creams sold
forecast = 20
k = 3
weights = "distance"

X = np.array(x).reshape(-1, 1)
X_new = [[forecast]]
metric = "euclidean"

# The library would settle a tie for the last place silently, so take the later rows out of it.
far = [float(f"{d:.12g}") for d in DistanceMetric.get_metric(metric).pairwise(X_new, X)[0]]
order = sorted(range(len(far)), key=lambda i: far[i])
kept = order[:k] + [i for i in order[k:] if far[i] > far[order[k - 1]]]
neighbours = [i + 1 for i in order[:k]]


def inverse_square(d):
    return 1 / d**2 if d.all() else 1.0 * (d == 0)


rule = inverse_square if weights == "squared" else weights
model = KNeighborsRegressor(n_neighbors=k, metric=metric, weights=rule, algorithm="kd_tree")
model.fit(X[kept], np.array(y)[kept])

distances, positions = model.kneighbors(X_new)
near_distances = distances[0]
near_values = np.array(y)[order[:k]]
print("distances of the neighbours:", near_distances.round(4))

prediction = model.predict(X_new)[0]
print("RESULT:", round(float(prediction), 4))

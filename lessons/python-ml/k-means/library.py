import numpy as np
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

x = [1, 2, 3, 6, 7, 8]  # km east
y = [1, 3, 2, 4, 7, 4]  # km north
starts = [[1, 1], [3, 2]]

X = np.column_stack([x, y])
first_squares = cdist(X, starts, "sqeuclidean")
first_inertia = first_squares.min(axis=1).sum()

model = KMeans(n_clusters=len(starts), init=starts, n_init=1, tol=0)
model.fit(X)
owner, centres, inertia = model.labels_, model.cluster_centers_, model.inertia_
print("cluster of each home, from 0:", owner.tolist())

found = sorted((a, b) for a, b in centres.round(4).tolist())
print("RESULT:", (found, round(float(inertia), 4)))

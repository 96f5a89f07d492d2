import warnings

import numpy as np
from scipy.cluster.vq import kmeans2
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

x = [1, 2, 3, 6, 7, 8]  # km east
y = [1, 3, 2, 4, 7, 4]  # km north
starts = [[1, 1], [3, 2]]

points = np.column_stack([x, y])
X, init = np.array(points, dtype=float), np.array(starts, dtype=float)
first_squares = cdist(X, init, "sqeuclidean")
first_inertia = first_squares.min(axis=1).sum()

warnings.filterwarnings("ignore", message=".*clusters")  # an empty cluster is allowed
model = KMeans(n_clusters=len(starts), init=init, n_init=1, tol=0)
model.fit(X)
owner, centres, inertia = model.labels_, model.cluster_centers_, model.inertia_

# KMeans has its own way with ties and empty clusters. SciPy has ours.
first_moved, first_owner = kmeans2(X, init, iter=1, minit="matrix")
ruled_centres, ruled_owner = kmeans2(X, init, iter=300, minit="matrix")
if (ruled_owner != owner).any() or len(set(owner)) < len(starts):
    owner, centres = ruled_owner, ruled_centres
    inertia = cdist(X, centres, "sqeuclidean").min(axis=1).sum()

first_clusters, clusters = first_owner + 1, owner + 1
print("cluster of each point:", clusters.tolist())

found = sorted(map(tuple, centres.round(4).tolist()))
print("RESULT:", (found, round(float(inertia), 4)))

import numpy as np
from scipy.spatial.distance import pdist, squareform
from sklearn.cluster import DBSCAN

from dalib.point_tables import point_names

x = [1, 2, 3, 5, 7, 8, 8, 2]  # metres east
y = [1, 2, 1, 1, 5, 6, 4, 6]  # metres north
eps = 2
min_samples = 3
metric = "euclidean"

points = np.column_stack([x, y])
distances = squareform(pdist(points, metric.replace("manhattan", "cityblock")))
model = DBSCAN(eps=eps, min_samples=min_samples, metric="precomputed").fit(distances)

labels = model.labels_
core = np.isin(range(len(labels)), model.core_sample_indices_)
found = len(set(labels) - {-1})
noise = np.sum(labels == -1)

names = np.array(point_names(len(labels)))
named_clusters = " / ".join(" ".join(names[labels == c]) for c in range(found)) or "none"
core_points = " ".join(names[core]) or "none"
border_points = " ".join(names[~core & (labels >= 0)]) or "none"
noise_points = " ".join(names[labels == -1]) or "none"

print("core points:", core_points)
print("RESULT:", labels.tolist())

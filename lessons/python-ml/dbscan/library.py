import numpy as np
from sklearn.cluster import DBSCAN

x = [1, 2, 3, 5, 7, 8, 8, 2]  # metres east
y = [1, 2, 1, 1, 5, 6, 4, 6]  # metres north
eps = 2
min_samples = 3

X = np.column_stack([x, y])
model = DBSCAN(eps=eps, min_samples=min_samples).fit(X)

core = np.isin(range(len(X)), model.core_sample_indices_)
found = len(set(model.labels_) - {-1})
noise = np.sum(model.labels_ == -1)

print("core points, from 0:", model.core_sample_indices_.tolist())
print("RESULT:", model.labels_.tolist())

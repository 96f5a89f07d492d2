import numpy as np
from sklearn.metrics import pairwise_distances, silhouette_samples, silhouette_score

minutes = [2, 4, 6, 8, 14, 16]
clusters = [1, 1, 1, 2, 2, 2]

distances = pairwise_distances(np.reshape(minutes, (-1, 1)), metric="manhattan")

kinds, labels = np.unique(clusters, return_inverse=True)
scores = silhouette_samples(distances, labels, metric="precomputed")
cluster_means = [scores[labels == label].mean() for label in range(len(kinds))]
print("each point:", scores.round(4).tolist())

score = silhouette_score(distances, labels, metric="precomputed")
print("RESULT:", round(float(score), 4))

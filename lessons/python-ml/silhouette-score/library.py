import numpy as np
from sklearn.metrics import silhouette_samples, silhouette_score

minutes = [2, 4, 6, 8, 14, 16]
clusters = [1, 1, 1, 2, 2, 2]

X = np.array(minutes).reshape(-1, 1)
scores = silhouette_samples(X, clusters)
print("each visit:", scores.round(4).tolist())

score = silhouette_score(X, clusters)
print("RESULT:", round(float(score), 4))

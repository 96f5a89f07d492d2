import numpy as np
from sklearn.decomposition import PCA

x = [2, 4, 6, 8, 10]  # marks in algebra
y = [2, 3, 8, 5, 7]  # marks in geometry

(var_x, cov), (_, var_y) = np.cov(x, y)
print("variances and covariance:", np.round([var_x, var_y, cov], 4))

X = np.column_stack([x, y])
pca = PCA(n_components=1)
scores = pca.fit_transform(X)[:, 0]
direction = pca.components_[0]
if direction[0] < -1e-9:  # point to the right, as we did by hand
    direction, scores = -direction, -scores

u, v = direction
eigenvalue = float(pca.explained_variance_[0])
share = float(pca.explained_variance_ratio_[0])
print("scores:", scores.round(4).tolist())
loadings = direction.round(4).tolist()
print("RESULT:", (loadings, round(eigenvalue, 4), round(share, 4)))

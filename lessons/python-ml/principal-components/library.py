import numpy as np
from sklearn.decomposition import PCA

x = [2, 4, 6, 8, 10]  # marks in algebra
y = [2, 3, 8, 5, 7]  # marks in geometry
kind = "sample"
standardise = "no"

X = np.column_stack([x, y])
ddof = 1 if kind == "sample" else 0
data = X / X.std(axis=0, ddof=ddof) if standardise == "yes" else X
covariances = np.cov(data, rowvar=False, ddof=ddof)
print("covariance matrix:", covariances.round(4).tolist())

pca = PCA(svd_solver="full").fit(data)
components = pca.components_
for row in components:
    if row[abs(row) > 1e-9][0] < 0:  # point to the right, as we did by hand
        row *= -1
scores = pca.transform(data)[:, 0]

# PCA divides by n - 1, and leaves out the eigenvalues that few cases force to 0.
spare = X.shape[1] - len(components)
eigenvalues = np.pad(pca.explained_variance_, (0, spare)) * (len(X) - 1) / (len(X) - ddof)
shares = np.pad(pca.explained_variance_ratio_, (0, spare))
direction = components[0]
second = components[1] if len(shares) == 2 or shares[1] - shares[2] > 1e-6 else None

loadings = direction.round(4).tolist()
print("RESULT:", (loadings, round(float(eigenvalues[0]), 4), round(float(shares[0]), 4)))

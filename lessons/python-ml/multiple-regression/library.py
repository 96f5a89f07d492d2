import numpy as np
from sklearn.linear_model import LinearRegression

x1 = [2, 4, 6, 8, 10]  # kilometres driven
x2 = [1, 3, 2, 5, 4]  # stops made
y = [12, 23, 22, 35, 38]  # minutes taken

X = np.column_stack([x1, x2])  # one row per trip, one column per feature
model = LinearRegression(tol=1e-12).fit(X, y)
b0 = model.intercept_
b1, b2 = model.coef_
fitted = model.predict(X)
alone = LinearRegression().fit(X[:, :1], y).coef_[0]  # distance only

sums = np.cov([x1, x2, y]) * (len(y) - 1)
s11, s12, s1y = sums[0]
s22, s2y = sums[1, 1:]

print("independent columns:", model.rank_, "of", X.shape[1])
print("RESULT:", [round(float(b), 4) for b in (b0, b1, b2)])

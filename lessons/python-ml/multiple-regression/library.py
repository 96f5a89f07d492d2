import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error

x1 = [2, 4, 6, 8, 10]  # kilometres driven
x2 = [1, 3, 2, 5, 4]  # stops made
y = [12, 23, 22, 35, 38]  # minutes taken
new_x1 = None  # where to predict, if anywhere
new_x2 = None

X = np.column_stack([x1, x2])  # one row per case, one column per feature
model = LinearRegression(tol=1e-12).fit(X, y)
b0 = model.intercept_
b1, b2 = model.coef_[:2]
later_slopes = model.coef_[2:].tolist() or None
prediction = None if new_x1 is None else model.predict([[new_x1, new_x2]])[0]
fitted = model.predict(X)
alone = LinearRegression().fit(X[:, :1], y).coef_[0]  # the first feature only
mse = mean_squared_error(y, fitted)
sse = len(y) * mse
r_squared = model.score(X, y) if len(set(y)) > 1 else None
df = len(y) - X.shape[1] - 1
adjusted = None if r_squared is None or df < 1 else 1 - (1 - r_squared) * (len(y) - 1) / df

sums = np.cov([x1, x2, y]) * (len(y) - 1)
s11, s12, s1y = sums[0]
s22, s2y = sums[1, 1:]

print("independent columns:", model.rank_, "of", X.shape[1])
print("RESULT:", [round(float(b), 4) for b in (b0, *model.coef_)])

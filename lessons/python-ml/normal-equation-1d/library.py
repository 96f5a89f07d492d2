import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error

x = [1, 2, 3, 4, 5]
y = [2, 4, 4, 4, 6]

X = np.array(x).reshape(-1, 1)  # one row per example, one column per feature
model = LinearRegression().fit(X, y)

slope = float(model.coef_[0])
intercept = float(model.intercept_)
fitted = model.predict(X)
den, num = np.cov(x, y)[0] * (len(x) - 1)
mse = mean_squared_error(y, fitted)
sse = len(y) * mse
r_squared = model.score(X, y) if len(set(y)) > 1 else None

design = np.column_stack([np.ones(len(x)), x])  # with a column of ones for the intercept
gram, moments = design.T @ design, design.T @ y
print("shape of X:", X.shape)
print("RESULT:", (round(slope, 4), round(intercept, 4)))

import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error

x = [1, 2, 3, 4, 5]  # hours of revision
y = [52, 58, 62, 68, 75]  # marks

X = np.array(x).reshape(-1, 1)
model = LinearRegression().fit(X, y)
predictions = model.predict(X)
residuals = y - predictions
print("predictions:", predictions.round(4))

mean_x, mean_y = np.mean(x), np.mean(y)
variance, covariance = np.cov(x, y)[0]
sxx, sxy = np.cov(x, y)[0] * (len(x) - 1)
mse = mean_squared_error(y, predictions)
sse = len(y) * mse
r_squared = model.score(X, y) if len(set(y)) > 1 else None

slope = float(model.coef_[0])
intercept = float(model.intercept_)
print("RESULT:", (round(slope, 4), round(intercept, 4)))

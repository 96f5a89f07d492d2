import numpy as np
from sklearn.linear_model import LinearRegression

x = [1, 2, 3, 4, 5]  # hours of revision
y = [52, 58, 62, 68, 75]  # marks

X = np.array(x).reshape(-1, 1)
model = LinearRegression().fit(X, y)
predictions = model.predict(X)
residuals = y - predictions
print("predictions:", predictions.round(4))

mean_x, mean_y = np.mean(x), np.mean(y)
variance, covariance = np.cov(x, y)[0]

slope = float(model.coef_[0])
intercept = float(model.intercept_)
print("RESULT:", (round(slope, 4), round(intercept, 4)))

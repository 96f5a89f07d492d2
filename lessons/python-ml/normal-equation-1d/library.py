import numpy as np
from sklearn.linear_model import LinearRegression

x = [1, 2, 3, 4, 5]
y = [2, 4, 4, 4, 6]

X = np.array(x).reshape(-1, 1)  # one row per example, one column per feature
model = LinearRegression().fit(X, y)

slope = float(model.coef_[0])
intercept = float(model.intercept_)
fitted = model.predict(X)
den, num = np.cov(x, y)[0] * (len(x) - 1)
print("shape of X:", X.shape)
print("RESULT:", (round(slope, 4), round(intercept, 4)))

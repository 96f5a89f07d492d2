import numpy as np
from sklearn.linear_model import LinearRegression, Ridge

x = [1, 2, 3, 4, 5]  # radio adverts in the week
y = [13, 19, 19, 23, 26]  # bicycles sold
alpha = 5
cost = "sum"  # of the squared errors, or their "mean"
line = "intercept"  # or through the "origin"
new_x = None  # a value to predict at

X = np.array(x).reshape(-1, 1)
strength = alpha if cost == "sum" else len(y) * alpha
model = Ridge(alpha=strength, fit_intercept=line == "intercept").fit(X, y)
ridge_misses = y - model.predict(X)

free = LinearRegression(fit_intercept=line == "intercept").fit(X, y)  # no penalty
free_misses = y - free.predict(X)
free_slope = float(free.coef_[0])
print("least-squares slope:", round(free_slope, 4))

prediction = None if new_x is None else model.predict([[new_x]])[0]
slope = float(model.coef_[0])
intercept = float(model.intercept_)
lowest_cost = (ridge_misses @ ridge_misses + strength * slope**2) / (1 if cost == "sum" else len(y))
print("RESULT:", (round(slope, 4), round(intercept, 4)))

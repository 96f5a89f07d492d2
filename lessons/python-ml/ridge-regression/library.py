import numpy as np
from sklearn.linear_model import LinearRegression, Ridge

x = [1, 2, 3, 4, 5]  # radio adverts in the week
y = [13, 19, 19, 23, 26]  # bicycles sold
alpha = 5

X = np.array(x).reshape(-1, 1)
model = Ridge(alpha=alpha).fit(X, y)
ridge_misses = y - model.predict(X)

free = LinearRegression().fit(X, y)  # no penalty, for comparison
free_misses = y - free.predict(X)
free_slope = float(free.coef_[0])
print("least-squares slope:", round(free_slope, 4))

slope = float(model.coef_[0])
intercept = float(model.intercept_)
print("RESULT:", (round(slope, 4), round(intercept, 4)))

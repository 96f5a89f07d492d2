import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Lasso, lasso_path

x1 = [1, 4, 2, 5, 3]  # posters put up in the week
x2 = [1, 2, 3, 4, 5]  # radio adverts
y = [13, 19, 19, 23, 26]  # bicycles sold
alpha = 3
cost = "half-mean"  # of the squared errors

# The library halves the mean squared error, so any other cost needs its penalty rescaled.
n = len(y)
strength = alpha / {"half-mean": 1, "mean": 2, "half-sum": n, "sum": 2 * n}[cost]

X = np.column_stack([x1, x2])
model = Lasso(alpha=strength, tol=1e-10).fit(X, y)
w1, w2 = model.coef_
b = model.intercept_
second_slope = w2

warnings.simplefilter("ignore", ConvergenceWarning)  # we mean to stop early
dX, dy = X - X.mean(axis=0), y - np.mean(y)
sweep = lasso_path(dX, dy, alphas=[strength], max_iter=1, tol=0, do_screening=False)
first_sweep = sweep[1].ravel()

print("features kept:", np.count_nonzero(model.coef_))
print("RESULT:", [round(float(v), 4) for v in (w1, w2, b)])

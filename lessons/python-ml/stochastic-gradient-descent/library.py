import numpy as np
from sklearn.base import clone
from sklearn.linear_model import LinearRegression, SGDRegressor
from sklearn.metrics import mean_squared_error

x = [2, 0, 3, 1]  # extra toppings
y = [10, 6, 11, 7]  # price in pounds
rate = 0.2
epochs = 2

X = np.array(x).reshape(-1, 1)
model = SGDRegressor(
    penalty=None,
    learning_rate="constant",
    eta0=rate,
    shuffle=False,
    max_iter=epochs,
    tol=None,
).fit(X, y)
final_loss = mean_squared_error(y, model.predict(X)) / 2

learner = clone(model)  # the same settings, untrained: watch it step by step
path = [(0, 0)]
for toppings, price in list(zip(x, y)) * epochs:
    learner.partial_fit([[toppings]], [price])
    path.append((learner.coef_.item(), learner.intercept_.item()))

best = LinearRegression().fit(X, y)
best_w, best_b = best.coef_.item(), best.intercept_

w = model.coef_.item()
b = model.intercept_.item()
print("RESULT:", (round(w, 4), round(b, 4)))

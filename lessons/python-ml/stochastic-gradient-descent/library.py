import numpy as np
from sklearn.base import clone
from sklearn.linear_model import LinearRegression, SGDRegressor
from sklearn.metrics import mean_squared_error

x = [2, 0, 3, 1]  # extra toppings
y = [10, 6, 11, 7]  # price in pounds
rate = 0.2
epochs = 2
start_w = 0
start_b = 0
loss = "half-mse"

scale = {"half-mse": 1, "mse": 2}[loss]  # the library's loss is half the squared error

X = np.array(x).reshape(-1, 1)
model = SGDRegressor(
    penalty=None,
    learning_rate="constant",
    eta0=rate * scale,
    shuffle=False,
    max_iter=epochs,
    tol=None,
).fit(X, y, coef_init=[start_w], intercept_init=[start_b])
first_loss = scale * mean_squared_error(y, start_w * X + start_b) / 2
final_loss = scale * mean_squared_error(y, model.predict(X)) / 2

learner = clone(model)  # the same settings, untrained: watch it step by step
learner.set_params(max_iter=1)
path = [(start_w, start_b)]
for value, target in list(zip(x, y)) * epochs:
    learner.fit([[value]], [target], coef_init=[path[-1][0]], intercept_init=[path[-1][1]])
    path.append((learner.coef_.item(), learner.intercept_.item()))
first_w, first_b = path[1]

best_w = best_b = None
if len(set(x)) > 1:
    best = LinearRegression().fit(X, y)
    best_w, best_b = best.coef_.item(), best.intercept_

w = model.coef_.item()
b = model.intercept_.item()
print("RESULT:", (round(w, 4), round(b, 4)))

import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.neural_network import MLPRegressor

x = [0, 1, 2, 3]  # extra toppings
y = [6, 7, 10, 11]  # price in pounds
rate = 0.2
n_steps = 6

X = np.array(x).reshape(-1, 1)
model = MLPRegressor(
    hidden_layer_sizes=(),
    solver="sgd",
    learning_rate_init=rate,
    batch_size=len(x),
    momentum=0,
    alpha=0,
    random_state=0,
)
model.partial_fit(X, y)  # creates the weights, which we then set to 0
model.coefs_[0][:] = 0
model.intercepts_[0][:] = 0

path = [(0, 0)]
losses = [mean_squared_error(y, model.predict(X)) / 2]
for _ in range(n_steps):
    model.partial_fit(X, y)
    w, b = model.coefs_[0].item(), model.intercepts_[0].item()
    path.append((w, b))
    losses.append(mean_squared_error(y, model.predict(X)) / 2)

line = LinearRegression().fit(X, y)  # the bottom of the valley
best_w, best_b = line.coef_[0], line.intercept_
least = mean_squared_error(y, line.predict(X)) / 2

print("RESULT:", (round(w, 4), round(b, 4)))

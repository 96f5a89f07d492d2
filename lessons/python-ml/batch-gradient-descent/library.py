import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.neural_network import MLPRegressor

x = [0, 1, 2, 3]  # extra toppings
y = [6, 7, 10, 11]  # price in pounds
rate = 0.2
n_steps = 6
start_w = 0
start_b = 0
loss = "half-mse"

# How many times as large the chosen loss is as the library's, half the mean squared error.
scale = {"half-mse": 1, "mse": 2, "half-sse": len(x), "sse": 2 * len(x)}[loss]

X = np.array(x).reshape(-1, 1)
model = MLPRegressor(
    hidden_layer_sizes=(),
    solver="sgd",
    learning_rate_init=rate * scale,
    batch_size=len(x),
    momentum=0,
    alpha=0,
    random_state=0,
)
model.partial_fit(X, y)  # creates the weights, which we then set to the start
model.coefs_[0][:] = start_w
model.intercepts_[0][:] = start_b

path = [(start_w, start_b)]
losses = [scale * mean_squared_error(y, model.predict(X)) / 2]
for _ in range(n_steps):
    model.partial_fit(X, y)
    w, b = model.coefs_[0].item(), model.intercepts_[0].item()
    path.append((w, b))
    losses.append(scale * mean_squared_error(y, model.predict(X)) / 2)
first_loss, final_loss = losses[0], losses[-1]
first_w, first_b = path[1]
first_gradient_w, first_gradient_b = np.subtract(path[0], path[1]) / rate

best_w = best_b = least = None
if len(set(x)) > 1:
    line = LinearRegression().fit(X, y)  # the least loss that a line can have
    best_w, best_b = line.coef_[0], line.intercept_
    least = scale * mean_squared_error(y, line.predict(X)) / 2

print("RESULT:", (round(w, 4), round(b, 4)))

import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import mean_squared_error
from sklearn.neural_network import MLPRegressor

x = [0, 1, 2, 3]  # months since the puppy came home
y = [4, 5, 5, 7]  # its mass in kg
rate = 0.1
beta = 0.7
repeats = 15
start_w = 0
start_b = 0
loss = "half-mse"  # half the mean squared error

warnings.simplefilter("ignore", ConvergenceWarning)  # we mean to stop early
X = np.array(x).reshape(-1, 1)

# The library halves the mean squared error. Any other loss is a multiple of that.
multiple = {"half-mse": 1, "mse": 2, "half-sse": len(y), "sse": 2 * len(y)}[loss]


def descend(steps):
    net = MLPRegressor(
        hidden_layer_sizes=(),
        solver="sgd",
        learning_rate_init=rate * multiple,
        momentum=beta,
        nesterovs_momentum=False,
        alpha=0,
        batch_size=len(y),
        max_iter=steps,
        n_iter_no_change=steps,
        warm_start=True,
        random_state=0,
    )
    net.partial_fit(X, y)  # only to create the weights
    net.coefs_[0][:] = start_w
    net.intercepts_[0][:] = start_b
    net.fit(X, y)
    return net.coefs_[0].item(), net.intercepts_[0].item()


first_steps = [descend(1), descend(2)][:repeats]
w, b = descend(repeats)
intercept = b
offset = 0  # a constant in the loss, which moves no weight
last_loss = multiple * mean_squared_error(y, w * X + b) / 2 + offset
print("RESULT:", (round(w, 4), round(b, 4)))

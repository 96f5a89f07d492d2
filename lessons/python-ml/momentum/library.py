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

warnings.simplefilter("ignore", ConvergenceWarning)  # we mean to stop early
X = np.array(x).reshape(-1, 1)


def descend(steps):
    net = MLPRegressor(
        hidden_layer_sizes=(),
        solver="sgd",
        learning_rate_init=rate,
        momentum=beta,
        nesterovs_momentum=False,
        alpha=0,
        max_iter=steps,
        n_iter_no_change=steps,
        warm_start=True,
        random_state=0,
    )
    net.partial_fit(X, y)  # only to create the weights
    net.coefs_[0][:] = 0
    net.intercepts_[0][:] = 0
    net.fit(X, y)
    return net.coefs_[0].item(), net.intercepts_[0].item()


first_steps = [descend(1), descend(2)]
w, b = descend(repeats)
last_loss = mean_squared_error(y, w * X + b) / 2
print("RESULT:", (round(w, 4), round(b, 4)))

import numpy as np
from scipy.differentiate import derivative
from scipy.special import expit, xlogy
from sklearn.neural_network import MLPRegressor

x = [1, 2]  # readings for cloud and wind
y = 0  # 1 if it rained, 0 if it stayed dry
hidden_weights = [[1, 0.5], [-1, 1]]  # a row for each hidden unit
hidden_biases = [-1, -3]
output_weights = [2, -1]
output_bias = -0.5
rate = 0.5
repeats = 4
activation = "sigmoid"
output_activation = "sigmoid"
loss_function = "log"
biases = "updated"

output_rows, output_biases, targets = [output_weights], [output_bias], [y]  # one output unit
names = {"sigmoid": "logistic", "relu": "relu", "tanh": "tanh", "linear": "identity"}

net = MLPRegressor(
    hidden_layer_sizes=[len(hidden_biases)],
    activation=names[activation],
    solver="sgd",
    learning_rate_init=rate,
    momentum=0,
    alpha=0,
    random_state=0,
)
net.partial_fit(np.zeros((2, len(x))), np.zeros((2, len(targets))).squeeze())  # to make the arrays
w, v = (weights.T for weights in net.coefs_)
b, c = net.intercepts_
w[:], b[:], v[:], c[:] = hidden_weights, hidden_biases, output_rows, output_biases


def predict(last):
    net.out_activation_ = names[last]
    return net.predict([x]).ravel()


def output_slopes(z):
    if output_activation in ("sigmoid", "tanh"):
        return derivative(expit if output_activation == "sigmoid" else np.tanh, z).df
    return (z > 0) | (output_activation == "linear")


goals, factor = np.array(targets), 2 if loss_function == "squared" else 1
chances = [predict(output_activation)]
for step in range(repeats):
    # The library always sends back output minus target, so aim it to send our loss's slope.
    aim, p = goals, chances[-1]
    if loss_function != "log":
        aim = p - factor * (p - goals) * output_slopes(predict("linear"))
    net.out_activation_ = names[output_activation]
    net.partial_fit([x], [aim] if len(aim) > 1 else aim)  # changes w, b, v and c in place
    if step == 0:
        first_deltas, first_errors = (hidden_biases - b) / rate, (output_biases - c) / rate
        hidden_gradients, output_gradients = (hidden_weights - w) / rate, (output_rows - v) / rate
    if biases == "fixed":
        b[:], c[:] = hidden_biases, output_biases
    chances.append(predict(output_activation))

if loss_function == "log":
    losses = [-np.sum(xlogy(goals, p) + xlogy(1 - goals, 1 - p)) for p in chances]
else:
    losses = [factor * np.sum((p - goals) ** 2) / 2 for p in chances]
first_p, first_loss, last_loss = chances[0], losses[0], losses[-1]
print("losses:", np.round(losses, 4).tolist())

learned = np.concatenate([w.ravel(), b, v.ravel(), c])
print("RESULT:", learned.round(4).tolist())

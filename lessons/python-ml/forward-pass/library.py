import numpy as np
from scipy.special import xlogy
from sklearn.metrics import mean_squared_error
from sklearn.neural_network import MLPRegressor

x = [1, 2]  # readings for cloud and wind
hidden_weights = [[1, 0.5], [-1, 1]]  # a row for each hidden unit
hidden_biases = [-1, -3]
output_weights = [2, -1]
output_bias = -0.5
activation = "sigmoid"
output_activation = "sigmoid"
y = None  # the true answer, if the loss is wanted
loss_function = "log"

output_rows, output_biases = [output_weights], [output_bias]  # there is one output unit
names = {"sigmoid": "logistic", "relu": "relu", "tanh": "tanh", "linear": "identity"}


def run(layers, last):
    """What a network of these layers gives for x. Each layer is its weights and its biases."""
    *sizes, count = [len(biases) for _, biases in layers]
    net = MLPRegressor(hidden_layer_sizes=sizes, activation=names[activation])
    net.partial_fit(np.zeros((2, len(x))), np.zeros((2, count)).squeeze())  # to make the arrays
    net.coefs_ = [np.transpose(weights).astype(float) for weights, _ in layers]
    net.intercepts_ = [np.array(biases) for _, biases in layers]
    net.out_activation_ = names[last]
    return net.predict([x]).ravel()


layers = [(hidden_weights, hidden_biases), (output_rows, output_biases)]
outputs, output_totals = run(layers, output_activation), run(layers, "linear")
hidden, totals = run(layers[:1], activation), run(layers[:1], "linear")

if y is None:
    loss = None
elif loss_function == "log":
    loss = -xlogy(y, outputs[0]) - xlogy(1 - y, 1 - outputs[0])
else:
    loss = mean_squared_error([y], outputs) / (2 if loss_function == "half-squared" else 1)

print("RESULT:", *outputs.round(4).tolist())

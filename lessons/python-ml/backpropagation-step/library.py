import numpy as np
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier

x = [1, 2]  # readings for cloud and wind
y = 0  # 1 if it rained, 0 if it stayed dry
hidden_weights = [[1, 0.5], [-1, 1]]  # a row for each hidden unit
hidden_biases = [-1, -3]
output_weights = [2, -1]
output_bias = -0.5
rate = 0.5
repeats = 4

net = MLPClassifier(
    hidden_layer_sizes=[len(hidden_biases)],
    activation="logistic",
    solver="sgd",
    learning_rate_init=rate,
    momentum=0,
    alpha=0,
    random_state=0,
)
net.partial_fit([x], [y], classes=[0, 1])  # only to create the weights
w, v = net.coefs_
b, c = net.intercepts_
w[:], b[:] = np.transpose(hidden_weights), hidden_biases
v[:, 0], c[:] = output_weights, output_bias

chances = [net.predict_proba([x])[0, 1]]
for step in range(repeats):
    net.partial_fit([x], [y])  # changes w, b, v and c in place
    chances.append(net.predict_proba([x])[0, 1])
    if step == 0:
        new_w, new_v = w[0, 0], v[0, 0]
        first_deltas = (hidden_biases - b) / rate

losses = [log_loss([y], [p], labels=[0, 1]) for p in chances]
print("losses:", np.round(losses, 4).tolist())

learned = np.concatenate([w.T.ravel(), b, v.ravel(), c])
print("RESULT:", learned.round(4).tolist())

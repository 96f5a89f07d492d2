import numpy as np
from sklearn.neural_network import MLPClassifier

x = [1, 2]  # readings for cloud and wind
hidden_weights = [[1, 0.5], [-1, 1]]  # a row for each hidden unit
hidden_biases = [-1, -3]
output_weights = [2, -1]
output_bias = -0.5

sizes = [len(hidden_biases)]  # one hidden layer, with this many units
net = MLPClassifier(hidden_layer_sizes=sizes, activation="logistic")
net.partial_fit([x], [1], classes=[0, 1])  # only to create the weights

net.coefs_[0][:] = np.transpose(hidden_weights)
net.intercepts_[0][:] = hidden_biases
net.coefs_[1][:, 0] = output_weights
net.intercepts_[1][:] = output_bias

p = net.predict_proba([x])[0, 1]

net.out_activation_ = "identity"  # skip the last squash, to see the total
z_out = net.predict_proba([x])[0, 1]

print("RESULT:", round(float(p), 4))

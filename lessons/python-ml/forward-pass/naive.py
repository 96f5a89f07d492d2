from dalib.activations import activate, loss_of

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
if any(len(row) != len(x) for row in hidden_weights):
    raise ValueError("each row of hidden weights needs one weight per input")
if any(len(row) != len(hidden_weights) for row in [hidden_biases, *output_rows]):
    raise ValueError("each hidden unit needs one bias, and one weight into each output")
if len(output_rows) != len(output_biases):
    raise ValueError("each output unit needs one bias")

totals, hidden = [], []
for weights, bias in zip(hidden_weights, hidden_biases):
    z = sum(w * value for w, value in zip(weights, x)) + bias
    totals.append(z)
    hidden.append(activate(z, activation))

output_totals, outputs = [], []
for row, c in zip(output_rows, output_biases):
    z_out = sum(v * h for v, h in zip(row, hidden)) + c
    output_totals.append(z_out)
    outputs.append(activate(z_out, output_activation))

if y is None:
    loss = None
elif loss_function == "log" and not (output_activation == "sigmoid" and 0 <= y <= 1):
    raise ValueError("the log loss needs a sigmoid output, and a target from 0 to 1")
else:
    loss = loss_of(outputs[0], y, loss_function)

print("hidden layer:", [round(h, 4) for h in hidden])
print("RESULT:", *[round(p, 4) for p in outputs])

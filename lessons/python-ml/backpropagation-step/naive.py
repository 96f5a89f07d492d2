from dalib.activations import activate, loss_of, slope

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
if any(len(row) != len(x) for row in hidden_weights):
    raise ValueError("each row of hidden weights needs one weight per input")
if any(len(row) != len(hidden_weights) for row in [hidden_biases, *output_rows]):
    raise ValueError("each hidden unit needs one bias, and one weight into each output")
if not len(output_rows) == len(output_biases) == len(targets):
    raise ValueError("each output unit needs one bias and one target")
if loss_function == "log" and (
    output_activation != "sigmoid" or min(targets) < 0 or max(targets) > 1
):
    raise ValueError("the log loss needs a sigmoid output, and targets from 0 to 1")

w, b, v, c = hidden_weights, hidden_biases, output_rows, output_biases
inputs, units, outputs = range(len(x)), range(len(b)), range(len(c))
record = []
for _ in range(repeats):
    # Forwards, to find the prediction.
    z = [sum(w[j][i] * x[i] for i in inputs) + b[j] for j in units]
    h = [activate(total, activation) for total in z]
    z_out = [sum(v[k][j] * h[j] for j in units) + c[k] for k in outputs]
    p = [activate(total, output_activation) for total in z_out]
    loss = sum(loss_of(p[k], targets[k], loss_function) for k in outputs)

    # Backwards, to find each unit's error term.
    errors = [p[k] - targets[k] for k in outputs]
    if loss_function != "log":
        factor = 2 if loss_function == "squared" else 1
        errors = [factor * errors[k] * slope(p[k], output_activation) for k in outputs]
    passed_back = [sum(errors[k] * v[k][j] for k in outputs) for j in units]
    deltas = [passed_back[j] * slope(h[j], activation) for j in units]
    record.append((z, h, z_out, p, loss, errors, passed_back, deltas))

    # Only now change the weights.
    v = [[v[k][j] - rate * errors[k] * h[j] for j in units] for k in outputs]
    w = [[w[j][i] - rate * deltas[j] * x[i] for i in inputs] for j in units]
    if biases == "updated":
        c = [c[k] - rate * errors[k] for k in outputs]
        b = [b[j] - rate * deltas[j] for j in units]

# One more forward pass shows what has been gained.
last_h = [activate(sum(w[j][i] * x[i] for i in inputs) + b[j], activation) for j in units]
last_z = [sum(v[k][j] * last_h[j] for j in units) + c[k] for k in outputs]
last_p = [activate(total, output_activation) for total in last_z]
last_loss = sum(loss_of(last_p[k], targets[k], loss_function) for k in outputs)

learned = [number for row in [*w, b, *v, c] for number in row]
print("RESULT:", [round(number, 4) for number in learned])

import math

classes = ["cat", "dog", "fox"]
scores = [[2, 1, 0], [0, 3, 1], [2, 0, 1]]  # a row for each photo
truth = ["cat", "dog", "fox"]

if len(classes) < 2 or len(set(classes)) < len(classes):
    raise ValueError("name at least two classes, each once")

shares = []
for row in scores:
    if max(row) - min(row) > 300:
        raise ValueError("scores in one row may differ by at most 300")
    shift = max(row) if abs(max(row)) > 30 else 0  # keeps the powers in range
    powers = [math.exp(score - shift) for score in row]
    total = sum(powers)
    shares.append([power / total for power in powers])

if len(truth) != len(shares) or not set(truth) <= set(classes):
    raise ValueError("give one of the classes as the true class of each row")

losses = []
for probabilities, name in zip(shares, truth):
    if len(probabilities) != len(classes):
        raise ValueError("each row needs one value for each class")
    p_true = probabilities[classes.index(name)]
    if p_true == 0:
        raise ValueError("a true class has probability 0, so the log loss is infinite")
    loss = -math.log(p_true)
    losses.append(loss)
    print(name, [round(p, 4) for p in probabilities])

mean_loss = sum(losses) / len(losses)
print("RESULT:", round(mean_loss, 4))

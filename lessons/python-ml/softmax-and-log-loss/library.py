from scipy.special import softmax, xlogy
from sklearn.metrics import log_loss

classes = ["cat", "dog", "fox"]
scores = [[2, 1, 0], [0, 3, 1], [2, 0, 1]]  # a row for each photo
truth = ["cat", "dog", "fox"]

shares = softmax(scores, axis=1)

columns = [classes.index(name) for name in truth]
given = [row[column] for row, column in zip(shares, columns)]  # for each true class
print("probabilities given:", [round(float(p), 4) for p in given])
losses = xlogy(-1, given)
print("losses:", losses.round(4))

mean_loss = log_loss(columns, shares, labels=range(len(classes)))
print("RESULT:", round(float(mean_loss), 4))

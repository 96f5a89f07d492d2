from scipy.special import log_softmax, softmax
from sklearn.metrics import log_loss

classes = ["cat", "dog", "fox"]
scores = [[2, 1, 0], [0, 3, 1], [2, 0, 1]]  # a row for each photo
truth = ["cat", "dog", "fox"]

shares = softmax(scores, axis=1)
print(shares.round(4))

columns = [classes.index(animal) for animal in truth]
rows = range(len(truth))
given = shares[rows, columns]  # the probability of each true class
losses = -log_softmax(scores, axis=1)[rows, columns]
print("losses:", losses.round(4))

mean_loss = log_loss(columns, shares, labels=range(len(classes)))
print("RESULT:", round(float(mean_loss), 4))

from math import isnan, nan

from sklearn.dummy import DummyClassifier
from sklearn.metrics import accuracy_score, confusion_matrix, precision_recall_fscore_support

truth = [0, 1, 0, 0, 0, 1, 0, 0, 1, 0]  # 1 is a cracked egg
predicted = [0, 1, 1, 0, 0, 0, 0, 1, 1, 0]
positive = 1

actual = [int(label == positive) for label in truth]
guess = [int(label == positive) for label in predicted]
weights = [1] * len(truth)  # how many cases each entry stands for

counts = confusion_matrix(actual, guess, labels=[0, 1], sample_weight=weights)
tn, fp, fn, tp = counts.ravel()
accuracy = accuracy_score(actual, guess, sample_weight=weights)
error_rate = 1 - accuracy

by_class = precision_recall_fscore_support(
    actual, guess, labels=range(2), average=None, sample_weight=weights, zero_division=nan
)
rates = [[None if isnan(rate) else rate for rate in pair] for pair in by_class]
(npv, precision), (specificity, recall), (_, f1), _ = rates

blank = [[0]] * len(actual)  # the baseline never looks at the features
baseline = DummyClassifier().fit(blank, actual, weights).score(blank, actual, weights)
print("baseline:", round(baseline, 4))
print("RESULT:", (counts.astype(int).tolist(), round(float(accuracy), 4)))

from math import isnan, nan

from sklearn.metrics import accuracy_score, confusion_matrix, precision_recall_fscore_support

truth = [1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0]  # 1 is a fraud
flagged = [1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0]
positive = 1

actual = [int(label == positive) for label in truth]
guess = [int(label == positive) for label in flagged]
weights = None  # each entry stands for one case

tn, fp, fn, tp = confusion_matrix(actual, guess, labels=[0, 1]).ravel()
print("TP, FP, FN, TN:", tp, fp, fn, tn)


def scores_of(label):
    scores = precision_recall_fscore_support(
        actual, guess, pos_label=label, average="binary", sample_weight=weights, zero_division=nan
    )
    return [None if isnan(score) else float(score) for score in scores[:3]]


precision, recall, f1 = scores_of(1)
accuracy = accuracy_score(actual, guess, sample_weight=weights) if tn is not None else None
specificity = scores_of(0)[1] if tn is not None else None
print("RESULT:", tuple(score and round(score, 4) for score in (precision, recall, f1)))

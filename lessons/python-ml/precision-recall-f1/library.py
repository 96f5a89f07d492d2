from sklearn.metrics import confusion_matrix, precision_recall_fscore_support

truth = [1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0]  # 1 is a fraud
flagged = [1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0]

tn, fp, fn, tp = confusion_matrix(truth, flagged, labels=[0, 1]).ravel()
print("TP, FP, FN, TN:", tp, fp, fn, tn)

scores = precision_recall_fscore_support(truth, flagged, average="binary")
precision, recall, f1, _ = scores
print("RESULT:", tuple(round(float(v), 4) for v in (precision, recall, f1)))

from sklearn.metrics import average_precision_score, precision_recall_curve

scores = [9, 8, 7, 6, 5, 4, 3, 2]
useful = [1, 0, 1, 0, 1, 1, 0, 0]  # 1 is a page worth reading
positive = 1
total = None  # all the relevant items, if the list misses some

actual = [int(label == positive) for label in useful]
reached = sum(actual) / total if total else 1  # the library knows only the listed items

precision, recall, _ = precision_recall_curve(actual, scores)
precisions = precision[:-1][::-1]
recalls = recall[:-1][::-1] * reached
print("precisions:", precisions.round(4).tolist())

ap = average_precision_score(actual, scores) * reached
print("RESULT:", round(float(ap), 4))

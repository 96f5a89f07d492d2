from sklearn.metrics import average_precision_score, precision_recall_curve

scores = [9, 8, 7, 6, 5, 4, 3, 2]
useful = [1, 0, 1, 0, 1, 1, 0, 0]  # 1 is a page worth reading

precision, recall, _ = precision_recall_curve(useful, scores)
precisions = precision[:-1][::-1]
recalls = recall[:-1][::-1]
print("precisions:", precisions.round(4).tolist())

ap = average_precision_score(useful, scores)
print("RESULT:", round(float(ap), 4))

from sklearn.metrics import roc_auc_score, roc_curve

scores = [0.9, 0.8, 0.7, 0.6, 0.6, 0.4, 0.3, 0.2, 0.1]
truth = [1, 1, 0, 1, 0, 0, 1, 0, 0]  # 1 means that it rained
positive = 1

actual = [label == positive for label in truth]
fprs, tprs, thresholds = roc_curve(actual, scores, drop_intermediate=False)
print("false positive rates:", fprs.round(4))
print("true positive rates:", tprs.round(4))

auc = roc_auc_score(actual, scores)
print("RESULT:", round(float(auc), 4))

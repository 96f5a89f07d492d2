from sklearn.metrics import roc_auc_score, roc_curve

scores = [0.9, 0.8, 0.7, 0.6, 0.6, 0.4, 0.3, 0.2, 0.1]
truth = [1, 1, 0, 1, 0, 0, 1, 0, 0]  # 1 means that it rained

fpr, tpr, thresholds = roc_curve(truth, scores, drop_intermediate=False)
curve = list(zip(fpr, tpr))
print("false positive rates:", fpr.round(4))
print("true positive rates:", tpr.round(4))

auc = roc_auc_score(truth, scores)
print("RESULT:", round(float(auc), 4))

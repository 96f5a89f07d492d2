from sklearn.dummy import DummyClassifier
from sklearn.metrics import accuracy_score, confusion_matrix

truth = [0, 1, 0, 0, 0, 1, 0, 0, 1, 0]  # 1 is a cracked egg
predicted = [0, 1, 1, 0, 0, 0, 0, 1, 1, 0]

counts = confusion_matrix(truth, predicted, labels=[0, 1])
tn, fp, fn, tp = counts.ravel()
accuracy = accuracy_score(truth, predicted)

eggs = [[0]] * len(truth)  # the baseline never looks at them
baseline = DummyClassifier().fit(eggs, truth).score(eggs, truth)
print("baseline:", round(baseline, 4))
print("RESULT:", (counts.tolist(), round(float(accuracy), 4)))

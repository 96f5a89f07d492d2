import numpy as np
from sklearn.svm import SVC

x1 = [1, 1, 2, 4, 4, 6]  # width of each shell
x2 = [1, 3, 2, 3, 5, 2]  # height
y = [-1, -1, -1, 1, 1, 1]  # its kind
new_x1 = None  # a point to classify
new_x2 = None

X = np.column_stack([x1, x2])
centre, size = X.mean(axis=0), X.std(axis=0).max()
model = SVC(kernel="linear", C=1e6, tol=1e-8).fit((X - centre) / size, y)
print("support vectors:", X[model.support_].tolist())

w1, w2 = model.coef_[0] / size  # back to the original units
b = model.intercept_[0] - np.sum(model.coef_[0] * centre) / size
scores = model.decision_function((X - centre) / size)
gap = 2 / np.hypot(w1, w2)
half_gap = gap / 2
support = np.unique(X[np.abs(scores) < 1.0001], axis=0)  # every point on the margin

new = [new_x1, new_x2]
new_score = None if None in new else model.decision_function([(new - centre) / size])[0]
print("RESULT:", [round(float(value), 4) for value in (w1, w2, b, gap)])

import numpy as np
from sklearn.ensemble import AdaBoostClassifier

degrees = [12, 16, 22, 26, 30, 44]
rose = [-1, -1, 1, 1, 1, -1]  # 1 if the dough rose well
rounds = 3

X = np.reshape(degrees, (-1, 1))
model = AdaBoostClassifier(n_estimators=rounds).fit(X, rose)

thresholds = [stump.tree_.threshold[0] for stump in model.estimators_]
errors = model.estimator_errors_
says = model.estimator_weights_
scores = model.decision_function(X) * says.sum() / 2

print("errors:", errors.round(4).tolist())
print("predictions:", model.predict(X).tolist())
print("RESULT:", says.round(4).tolist())

import numpy as np
from scipy.special import softmax
from sklearn.ensemble import AdaBoostClassifier
from stump import Stump

degrees = [12, 16, 22, 26, 30, 44]
rose = [-1, -1, 1, 1, 1, -1]  # 1 if the dough rose well
rounds = 3
formula = "whole"  # or "half", for a half in front of the logarithm
criterion = "gini"

X = np.reshape(degrees, (-1, 1))
classes, codes = np.unique(rose, return_inverse=True)
signs = 2 * codes - 1
model = AdaBoostClassifier(Stump(criterion), n_estimators=rounds).fit(X, signs)

used = np.sum(model.estimator_weights_ > 4e-9)  # it stops at an error of a half
thresholds = [stump.threshold_ for stump in model.estimators_[:used]]
errors = model.estimator_errors_[:used]
says = model.estimator_weights_[:used]
scores = model.decision_function(X) * says.sum() / 2
weights = softmax(-signs * scores / 2)
if formula == "half":
    says, scores = says / 2, scores / 2
predicted = classes[(scores > 1e-9).astype(int)].tolist()

print("errors:", errors.round(4).tolist())
print("predictions:", predicted)
print("RESULT:", says.round(4).tolist())

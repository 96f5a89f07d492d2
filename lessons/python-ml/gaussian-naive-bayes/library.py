import numpy as np
from sklearn.naive_bayes import GaussianNB

apples = [[72, 66], [76, 74], [80, 62], [84, 70]]  # width and height in mm
pears = [[60, 75], [66, 93], [72, 84]]
fruit = [73, 76]
divisor = "n"

X = apples + pears
y = [1] * len(apples) + [2] * len(pears)
classes = sorted(set(y))

model = GaussianNB(var_smoothing=0).fit(X, y)
if divisor != "n":
    n = model.class_count_[:, None]
    model.var_ *= n / (n - 1)
means = model.theta_
priors, variances = model.class_prior_, model.var_
print("means:", model.theta_.round(4).tolist())
print("variances:", variances.round(4).tolist())

scores = np.exp(model.predict_joint_log_proba([fruit])[0])
chances = model.predict_proba([fruit])[0]
predicted = classes[chances.round(10).argmax()]  # the first, in a tie
print("RESULT:", round(float(chances[0]), 4))

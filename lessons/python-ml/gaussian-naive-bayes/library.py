import numpy as np
from sklearn.naive_bayes import GaussianNB

apples = [[72, 66], [76, 74], [80, 62], [84, 70]]  # width and height in mm
pears = [[60, 75], [66, 93], [72, 84]]
fruit = [73, 76]

labels = ["apple"] * len(apples) + ["pear"] * len(pears)
model = GaussianNB(var_smoothing=0).fit(apples + pears, labels)
means, variances = model.theta_, model.var_
print("means:", means.round(4).tolist())
print("variances:", variances.round(4).tolist())

scores = np.exp(model.predict_joint_log_proba([fruit])[0])
chance = model.predict_proba([fruit])[0, 0]
print("RESULT:", round(float(chance), 4))

import numpy as np
from sklearn.linear_model import Perceptron

x1 = [4, 0, 3, 1]  # links in each email
x2 = [3, 0, 2, 2]  # mentions of people you know
y = [1, -1, 1, -1]  # 1 is spam, -1 is genuine
epochs = 3
rate = 1
start = [0, 0]
start_b = 0
zero = "mistake"  # how to read a score of exactly 0

X = np.column_stack([x1, x2])
signs = np.where(np.equal(y, 1), 1, -1)
zero_side = {"mistake": 0, "positive": 1, "negative": -1}[zero]

model = Perceptron(eta0=rate)
model.coef_ = np.resize(start, (1, X.shape[1])).astype(float)
model.intercept_ = np.array([start_b], dtype=float)
for _ in range(epochs):
    for row, sign in zip(X, signs):
        # The library always updates on a score of 0, so keep back a case that is right there.
        if sign != zero_side or model.decision_function([row])[0] != 0:
            model.partial_fit([row], [sign], classes=[-1, 1])

final_scores = model.decision_function(X)
print("scores:", final_scores)

w, b = model.coef_[0], model.intercept_[0]
print("RESULT:", [round(float(weight), 4) for weight in [*w, b]])

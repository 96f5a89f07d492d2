import numpy as np
from sklearn.linear_model import Perceptron

x1 = [4, 0, 3, 1]  # links in each email
x2 = [3, 0, 2, 2]  # mentions of people you know
y = [1, -1, 1, -1]  # 1 is spam, -1 is genuine
epochs = 3

X = np.column_stack([x1, x2])
model = Perceptron(shuffle=False, max_iter=epochs, tol=None).fit(X, y)
final_scores = model.decision_function(X)
print("scores:", final_scores)
print("predictions:", model.predict(X))

w1, w2 = model.coef_[0]
b = model.intercept_[0]
print("RESULT:", [round(float(weight), 4) for weight in (w1, w2, b)])

import numpy as np
from sklearn.tree import DecisionTreeClassifier

delays = [1, 3, 4, 6, 10, 12, 15, 19]  # minutes late
missed = [0, 0, 0, 0, 1, 0, 1, 1]  # 1 if the connection was missed

y = np.array(missed, dtype=str)
X = np.reshape(delays, (-1, 1))
stump = DecisionTreeClassifier(max_depth=1).fit(X, y)
searched = stump.tree_.impurity[stump.apply(X)].mean()
print("the stump's threshold:", stump.tree_.threshold[0], "and score:", round(searched, 4))

values = np.unique(delays)
thresholds = (values[:-1] + values[1:]) / 2
names = [round(float(t), 4) for t in thresholds]
sides = [np.greater(delays, t) for t in thresholds]

# Score each candidate, with a tree that sees only which branch each case takes.
scores, leaves = [], []
for side in sides:
    _, first, codes = np.unique(side, return_index=True, return_inverse=True)
    model = DecisionTreeClassifier().fit(codes[:, None], y)
    impurity = model.tree_.impurity[model.apply(codes[:, None])]  # of each case's leaf
    scores.append(impurity.mean())
    leaves.append(impurity[first])

before, lowest = model.tree_.impurity[0], float(min(scores))
best = np.isclose(scores, lowest, rtol=1e-9, atol=0).argmax()  # the first, in a tie
cut = thresholds[best]
gain, best_impurities = before - lowest, leaves[best]
print("RESULT:", (names[best], round(lowest, 4)))

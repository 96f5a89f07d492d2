import numpy as np
from sklearn.tree import DecisionTreeClassifier

delays = [1, 3, 4, 6, 10, 12, 15, 19]  # minutes late
missed = [0, 0, 0, 0, 1, 0, 1, 1]  # 1 if the connection was missed

X = np.reshape(delays, (-1, 1))
model = DecisionTreeClassifier(max_depth=1).fit(X, missed)

tree = model.tree_  # node 0 is the root, 1 the left leaf and 2 the right
print("impurities:", tree.impurity.round(5).tolist())
before = tree.impurity[0]
cut = float(tree.threshold[0])
lowest = float(np.average(tree.impurity[1:], weights=tree.n_node_samples[1:]))
print("RESULT:", (round(cut, 4), round(lowest, 4)))

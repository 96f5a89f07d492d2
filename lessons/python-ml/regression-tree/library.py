import numpy as np
from sklearn.tree import DecisionTreeRegressor, export_text

ages = [1, 2, 3, 5, 7, 8]  # years
prices = [400, 360, 350, 200, 170, 140]
new_age = 4

X = np.reshape(ages, (-1, 1))
model = DecisionTreeRegressor(max_depth=1).fit(X, prices)

# Rounding can decide a tie, so look for the lowest threshold that does as well.
best = model.score(X, prices)
for cap in np.unique(X)[1:]:
    if model.fit(X.clip(max=cap), prices).score(X, prices) > best - 1e-12:
        break
print(export_text(model, feature_names=["x"]))

tree = model.tree_  # node 0 is the root, and the rest are its leaves
errors = tree.impurity * tree.n_node_samples
unsplit, least = errors[0], errors[1:].sum()
mse = np.mean((model.predict(X) - prices) ** 2)
younger, older = model.predict([X.min(axis=0), X.max(axis=0)])

cut = float(tree.threshold[0])
prediction = None if new_age is None else float(model.predict([[new_age]])[0])
print("RESULT:", (round(cut, 4), prediction and round(prediction, 4)))

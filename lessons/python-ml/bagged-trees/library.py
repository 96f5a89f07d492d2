import numpy as np
from sklearn.ensemble import RandomForestRegressor

areas = [30, 40, 50, 60, 70, 80]  # square metres
rents = [500, 560, 620, 800, 840, 980]
draws = [  # for each tree, the flats that it drew, numbered from 1
    [5, 4, 3, 1, 1, 3],
    [4, 6, 4, 5, 1, 1],
    [6, 4, 6, 5, 3, 6],
]
new_area = 52

X = np.reshape(areas, (-1, 1))
forest = RandomForestRegressor(len(draws), max_depth=1, random_state=0).fit(X, rents)

drawn = [(rows + 1).tolist() for rows in forest.estimators_samples_]
print("the forest made the same draws:", drawn == draws)

for tree, rows in zip(forest, np.array(draws) - 1):  # in case the draws differ
    x, y = X[rows], np.take(rents, rows)
    best = tree.fit(x, y).score(x, y)
    for cap in np.unique(x)[1:]:  # of thresholds that tie, take the lowest
        if tree.fit(x.clip(max=cap), y).score(x, y) > best - 1e-12:
            break

thresholds = [t.tree_.threshold[0] for t in forest if t.get_depth() > 0]
guesses = [tree.predict([[new_area]])[0] for tree in forest]
prediction = float(forest.predict([[new_area]])[0])
result = round(prediction, 4)
print("RESULT:", result)

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def best_thresholds(X, residuals):
    """Each threshold at which a stump fits best, from the lowest."""
    values = np.unique(X)
    cuts = (values[:-1] + values[1:]) / 2
    trees = [DecisionTreeRegressor().fit(X > cut, residuals) for cut in cuts]
    fits = np.array([tree.score(X > cut, residuals) for tree, cut in zip(trees, cuts)])
    return cuts[fits >= fits.max(initial=0) - 1e-10]


def boost_lowest_first(X, y, asked, start, rate, rounds):
    """Each stage's predictions for `asked`, which begins with X. The lowest of a tie wins."""
    stages = [np.full(len(asked), float(start))]
    for _ in range(rounds):
        residuals = y - stages[-1][: len(y)]
        cut = best_thresholds(X, residuals)[0]
        stump = DecisionTreeRegressor().fit(X > cut, residuals)
        stages.append(stages[-1] + rate * stump.predict(asked > cut))
    return np.array(stages)

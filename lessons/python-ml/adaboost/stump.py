import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.tree import DecisionTreeClassifier


class Stump(ClassifierMixin, BaseEstimator):
    """scikit-learn's stump, tried at each threshold so that the first of a tie wins."""

    def __init__(self, criterion="gini"):
        self.criterion = criterion

    def fit(self, X, y, sample_weight):
        self.classes_, least = np.unique(y), np.inf
        for feature, values in enumerate(map(np.unique, X.T)):
            for threshold in (values[:-1] + values[1:]) / 2:
                side = X[:, [feature]] > threshold
                tree = DecisionTreeClassifier(max_depth=1).fit(side, y, sample_weight)
                if self.criterion == "gini":
                    cost = sample_weight @ tree.tree_.impurity[tree.apply(side)]
                else:
                    cost = 1 - tree.score(side, y, sample_weight)
                if cost < least - 1e-12:
                    least, self.feature_, self.threshold_ = cost, feature, threshold
                    shares = tree.predict_proba([[0], [1]])[:, 1]
                    self.votes_ = np.where(shares > 0.5 + 1e-9, 1, -1)
        return self

    def predict(self, X):
        return np.where(X[:, self.feature_] <= self.threshold_, *self.votes_)

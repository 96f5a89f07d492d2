import numpy as np
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import VotingClassifier
from sklearn.frozen import FrozenEstimator

chances = [0.9, 0.45, 0.4]  # each model's probability of rain
weights = [1, 2, 1]  # how much each model counts

rows = [[1 - chance, chance] for chance in chances]
classes = list(range(2))
names = ["rain" if c else "dry" for c in classes]

# Stand-ins for trained models: each always gives its own probabilities.
X, y = [[0]] * len(classes), list(range(len(classes)))
models = []
for i, row in enumerate(rows):
    model = DummyClassifier().fit(X, y, sample_weight=row)
    models.append((f"model {i + 1}", FrozenEstimator(model)))

team = VotingClassifier(models, voting="soft", weights=weights).fit(X, y)

new = [[0]]
hands = [member.predict(new)[0] for member in team.estimators_]
votes = np.bincount(hands, weights=weights, minlength=len(classes))
print("show of hands:", votes.tolist())

means = team.predict_proba(new)[0]
winner = means.round(12).argmax()
soft, hard = classes[winner], classes[(votes / votes.sum()).round(12).argmax()]
print("RESULT:", (round(float(means[-1]), 4), names[winner]))

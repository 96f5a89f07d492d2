import numpy as np
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import VotingClassifier
from sklearn.frozen import FrozenEstimator

chances = [0.9, 0.45, 0.4]  # each model's probability of rain
weights = [1, 2, 1]  # how much each model counts

# Stand-ins for trained models: each always gives its own probability.
X, y = [[0], [0]], ["dry", "rain"]
models = []
for i, chance in enumerate(chances):
    shares = [1 - chance, chance]
    model = DummyClassifier().fit(X, [0, 1], sample_weight=shares)
    models.append((f"model {i + 1}", FrozenEstimator(model)))

team = VotingClassifier(models, voting="soft", weights=weights).fit(X, y)

tomorrow = [[0]]
votes = [member.predict(tomorrow)[0] for member in team.estimators_]
for_dry, for_rain = np.bincount(votes, weights=weights, minlength=2)
print("show of hands:", for_rain, "for rain,", for_dry, "for dry")

pooled = team.predict_proba(tomorrow)[0, 1]
forecast = str(team.predict(tomorrow)[0])
print("RESULT:", (round(float(pooled), 4), forecast))

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import mean_squared_error

distances = [1, 2, 4, 6, 9]  # km
minutes = [12, 16, 26, 30, 46]
rate = 0.5
rounds = 3

X = np.reshape(distances, (-1, 1))
model = GradientBoostingRegressor(
    n_estimators=rounds,
    learning_rate=rate,
    max_depth=1,
)
model.fit(X, minutes)

start = model.init_.constant_.item()
stages = [model.init_.predict(X), *model.staged_predict(X)]
errors = [mean_squared_error(minutes, stage) for stage in stages]

print("error after each round:", model.train_score_.round(4).tolist())
print("RESULT:", [round(value, 4) for value in model.predict(X).tolist()])

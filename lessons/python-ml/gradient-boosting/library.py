import numpy as np
from sklearn.dummy import DummyRegressor
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import mean_squared_error
from ties import best_thresholds, boost_lowest_first

distances = [1, 2, 4, 6, 9]  # km
minutes = [12, 16, 26, 30, 46]
rate = 0.5
rounds = 3
initial = None  # the first prediction, if it is not to be the mean
new_x = None  # somewhere else to predict

X, y = np.reshape(distances, (-1, 1)), np.array(minutes)
model = GradientBoostingRegressor(
    n_estimators=rounds,
    learning_rate=rate,
    max_depth=1,
    init=None if initial is None else DummyRegressor(strategy="constant", constant=initial),
)
model.fit(X, y)

start = model.init_.constant_.item()
asked = X if new_x is None else np.vstack([X, [new_x]])
found = np.array([model.init_.predict(asked), *model.staged_predict(asked)])

# Rounding error settles a tie between thresholds. We want the lowest.
if any(len(best_thresholds(X, y - stage[: len(y)])) > 1 for stage in found[:-1]):
    found = boost_lowest_first(X, y, asked, start, rate, rounds)

stages = found[:, : len(y)]
predictions, first_residuals, last_residuals = stages[-1], y - stages[0], y - stages[-1]
new_y = None if new_x is None else found[-1, -1]
errors = [mean_squared_error(y, stage) for stage in stages]

print("error after each round:", np.round(errors[1:], 4).tolist())
print("RESULT:", [round(value, 4) for value in predictions.tolist()])

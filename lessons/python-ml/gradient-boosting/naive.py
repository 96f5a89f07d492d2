from dalib.boosting_stumps import fit_mean_stump

distances = [1, 2, 4, 6, 9]  # km
minutes = [12, 16, 26, 30, 46]
rate = 0.5
rounds = 3
initial = None  # the first prediction, if it is not to be the mean
new_x = None  # somewhere else to predict

n = len(distances)
if len(minutes) != n or n < 2:
    raise ValueError("give at least two cases, each with one x and one y")

if initial is None:
    start = sum(minutes) / n
else:
    start = initial
predictions = [start] * n
stages, stumps = [predictions], []

for _ in range(rounds):
    residuals = [y - guess for y, guess in zip(minutes, predictions)]
    threshold, left, right = fit_mean_stump(distances, residuals)
    corrections = [left if x <= threshold else right for x in distances]
    predictions = [guess + rate * h for guess, h in zip(predictions, corrections)]
    stages.append(predictions)
    stumps.append((threshold, left, right))

if new_x is not None:
    new_corrections = [left if new_x <= cut else right for cut, left, right in stumps]
    new_y = start + rate * sum(new_corrections)
else:
    new_y = None
print("RESULT:", [round(prediction, 4) for prediction in predictions])

from math import isclose

chances = [0.9, 0.45, 0.4]  # each model's probability of rain
weights = [1, 2, 1]  # how much each model counts

if len(chances) != len(weights):
    raise ValueError("each model needs both a probability and a weight")
if min(chances) < 0 or max(chances) > 1:
    raise ValueError("a probability must lie between 0 and 1")
if min(weights) <= 0:
    raise ValueError("every weight must be above 0")

total = 0
for i in range(len(chances)):
    opinion = chances[i]
    total += weights[i] * opinion

pooled = total / sum(weights)
if isclose(pooled, 0.5):
    raise ValueError("the vote is exactly level, so neither class wins")

forecast = "rain" if pooled > 0.5 else "dry"
print("RESULT:", (round(pooled, 4), forecast))

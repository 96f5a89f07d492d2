x = [12, 16, 19, 22, 25, 29]  # temperature on each past day
y = [20, 28, 40, 60, 75, 81]  # ice creams sold
forecast = 20
k = 3
weights = "distance"

distances = [abs(past - forecast) for past in x]

n = len(distances)
if len(y) != n:
    raise ValueError("each training point needs a value of y")
if k not in range(1, n + 1):
    raise ValueError(f"k must be a whole number from 1 to {n}")

order = sorted(range(n), key=lambda i: float(f"{distances[i]:.12g}"))
exact = 0 in distances

total_weight = 0
weighted_sum = 0
for i in order[:k]:
    if weights == "uniform":
        weight = 1
    elif exact:  # exact matches take all the weight
        weight = 1 if distances[i] == 0 else 0
    elif weights == "distance":
        weight = 1 / distances[i]
    else:
        weight = (1 / distances[i]) ** 2
    total_weight += weight
    weighted_sum += weight * y[i]

prediction = weighted_sum / total_weight
print("RESULT:", round(prediction, 4))

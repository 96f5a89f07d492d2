import math

x = [12, 16, 19, 22, 25, 29]  # temperature on each past day
y = [20, 28, 40, 60, 75, 81]  # ice creams sold
forecast = 20
k = 3

n = len(x)
if len(y) != n:
    raise ValueError("each day needs both a temperature and its sales")
if k not in range(1, n + 1):
    raise ValueError(f"k must be a whole number from 1 to {n}")

distances = [abs(past - forecast) for past in x]
order = sorted(range(n), key=lambda i: distances[i])
if k < n and math.isclose(distances[order[k - 1]], distances[order[k]]):
    raise ValueError("two days tie for the last neighbour's place: change k")

total_weight = 0
weighted_sales = 0
for i in order[:k]:
    if 0 in distances:  # exact matches take all the weight
        weight = 1 if distances[i] == 0 else 0
    else:
        weight = 1 / distances[i]
    total_weight += weight
    weighted_sales += weight * y[i]

prediction = weighted_sales / total_weight
print("RESULT:", round(prediction, 4))

import math

apples = [[72, 66], [76, 74], [80, 62], [84, 70]]  # width and height in mm
pears = [[60, 75], [66, 93], [72, 84]]
fruit = [73, 76]

if any(len(row) != 2 for row in apples + pears + [fruit]):
    raise ValueError("each fruit needs two numbers: its width and its height")

scores = []
for rows in (apples, pears):
    prior = len(rows) / (len(apples) + len(pears))
    densities = []
    for j in range(2):
        values = [row[j] for row in rows]
        if len(set(values)) < 2:
            raise ValueError("width and height must both vary within each kind")
        mean = sum(values) / len(values)
        variance = sum((value - mean) ** 2 for value in values) / len(values)
        exponent = -((fruit[j] - mean) ** 2) / (2 * variance)
        density = math.exp(exponent) / math.sqrt(2 * math.pi * variance)
        densities.append(density)
    score = prior * densities[0] * densities[1]
    scores.append(score)

if sum(scores) == 0:
    raise ValueError("the new fruit is too far from both kinds to be scored")

chance = scores[0] / (scores[0] + scores[1])
print("RESULT:", round(chance, 4))

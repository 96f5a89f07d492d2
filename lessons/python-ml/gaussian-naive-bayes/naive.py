import math

apples = [[72, 66], [76, 74], [80, 62], [84, 70]]  # width and height in mm
pears = [[60, 75], [66, 93], [72, 84]]
fruit = [73, 76]
divisor = "n"

groups = [apples, pears]
classes = list(range(1, len(groups) + 1))
sizes = [len(rows) for rows in groups]
if any(len(row) != len(fruit) for rows in groups for row in rows):
    raise ValueError("every case, and the new one, needs the same number of features")

means, variances = [], []
for rows in groups:
    means.append([])
    variances.append([])
    for values in zip(*rows):
        if len(set(values)) < 2:
            raise ValueError("every feature must vary within each class, or it has no normal curve")
        mean = sum(values) / len(values)
        squares = sum((value - mean) ** 2 for value in values)
        variance = squares / len(values) if divisor == "n" else squares / (len(values) - 1)
        means[-1].append(mean)
        variances[-1].append(variance)

priors, scores = [], []
for k in range(len(classes)):
    prior = sizes[k] / sum(sizes)
    densities = []
    for x, mu, var in zip(fruit, means[k], variances[k]):
        exponent = -((x - mu) ** 2) / (2 * var)
        density = math.exp(exponent) / math.sqrt(2 * math.pi * var)
        densities.append(density)
    score = prior * math.prod(densities)
    priors.append(prior)
    scores.append(score)

if sum(scores) < 1e-290:
    raise ValueError("the new case is too far from every class to be scored")

chances = [score / sum(scores) for score in scores]
winner = [math.isclose(score, max(scores)) for score in scores].index(True)  # the first, in a tie
predicted = classes[winner]
print("RESULT:", round(chances[0], 4))

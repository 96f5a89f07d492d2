from math import isclose, sqrt

prizes = [0, 2, 10, 30]
chances = [0.6, 0.25, 0.1, 0.05]

if len(prizes) != len(chances):
    raise ValueError("each value needs exactly one probability or frequency")
if not isclose(sum(chances), 1):
    raise ValueError(f"the probabilities must add up to 1, but these make {float(sum(chances)):g}")

expected = 0
for prize, chance in zip(prizes, chances):
    expected += prize * chance

variance = 0
for prize, chance in zip(prizes, chances):
    deviation = prize - expected
    variance += deviation**2 * chance

sd = sqrt(variance)
print("RESULT:", (round(expected, 4), round(variance, 4)))

from math import isclose

prizes = [0, 2, 10, 30]
chances = [0.6, 0.25, 0.1, 0.05]

if len(prizes) != len(chances):
    raise ValueError("each prize needs exactly one chance")
if len(set(prizes)) < len(prizes):
    raise ValueError("list each prize once, adding its chances together")
if not isclose(sum(chances), 1) or min(chances) < 0:
    raise ValueError("the chances must add up to 1, and none can be negative")

expected = 0
for prize, chance in zip(prizes, chances):
    expected += prize * chance

variance = 0
for prize, chance in zip(prizes, chances):
    deviation = prize - expected
    variance += deviation**2 * chance

print("RESULT:", (round(expected, 4), round(variance, 4)))

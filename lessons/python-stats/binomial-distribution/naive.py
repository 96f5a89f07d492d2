from math import comb, sqrt

from dalib.count_chances import binomial_chances

n = 5  # seeds sown
p = 0.6  # the chance that each one sprouts
k = 3  # seedlings wanted

if k is not None and k > n:
    raise ValueError("there cannot be more successes than trials")

if n <= 100:
    chances = []
    for successes in range(n + 1):
        ways = comb(n, successes)
        one_way = p**successes * (1 - p) ** (n - successes)
        chance = ways * one_way
        chances.append(chance)
else:
    chances = binomial_chances(n, p)

mean = n * p
variance = n * p * (1 - p)
sd = sqrt(variance)

if k is None:
    print("RESULT:", (round(mean, 4), round(sd, 4)))
else:
    exactly = chances[k]
    fewer = sum(chances[:k])
    more = sum(chances[k + 1 :])
    at_most = fewer + exactly
    at_least = exactly + more
    print("RESULT:", (round(exactly, 4), round(at_least, 4)))

import random
from math import sqrt
from statistics import median

from dalib.bootstrap_draws import resampled

delays = [2, 4, 5, 9, 20]  # minutes
statistic = "mean"
repeats = 5
seed = 1

if len(set(delays)) < 2:
    raise ValueError("resampling needs at least two different values")
n = len(delays)
if repeats * len(delays) > 2_000_000:
    raise ValueError(f"with {n} values, take at most {2_000_000 // n} resamples")

if repeats * n <= 500:
    die = random.Random(seed)
    sides = 2 ** (n - 1).bit_length()  # the first power of 2 that reaches n
    estimates = []
    for _ in range(repeats):
        resample = []
        while len(resample) < n:
            roll = die.getrandbits(32) % sides
            if roll < n:  # otherwise roll again
                resample.append(delays[roll])
        estimate = sum(resample) / n if statistic == "mean" else median(resample)
        estimates.append(estimate)
else:
    estimates = resampled(delays, statistic, repeats, seed)

centre = sum(estimates) / repeats
squares = [(estimate - centre) ** 2 for estimate in estimates]
standard_error = sqrt(sum(squares) / (repeats - 1))
print("RESULT:", round(standard_error, 4))

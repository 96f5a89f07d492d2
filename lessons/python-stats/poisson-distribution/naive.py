from math import exp, factorial, sqrt

from dalib.count_chances import poisson_chances

rate = 1.5  # calls an hour, on average
hours = 2
k = 4  # the number of calls asked about

mean = rate * hours
if mean > 50000:
    raise ValueError("the mean count must be at most 50,000")

if mean <= 100 and k <= 100:
    chances = []
    for events in range(k + 1):
        chance = exp(-mean) * mean**events / factorial(events)
        chances.append(chance)
else:
    chances = poisson_chances(mean, k)

exactly = chances[k]
fewer = sum(chances[:k])
at_most = fewer + exactly
more = 1 - at_most
if at_most > 0.999999:
    more = sum(poisson_chances(mean, k)[k + 1 :])
at_least = exactly + more

variance = mean
sd = sqrt(mean)
print("RESULT:", (round(exactly, 4), round(at_most, 4)))

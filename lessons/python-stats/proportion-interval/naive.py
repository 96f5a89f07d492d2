from math import sqrt

from dalib.tables import normal_critical

on_time = 18
parcels = 20
confidence = 0.95
method = "wilson"

if on_time > parcels:
    raise ValueError("there cannot be more successes than trials")

share = on_time / parcels
tail = (1 - confidence) / 2
z = normal_critical(tail)  # the table look-up

if method == "wilson":
    extra = z**2  # imaginary trials, half of them successes
    centre = (on_time + extra / 2) / (parcels + extra)
    spread = sqrt(parcels * share * (1 - share) + extra / 4)
    standard_error = None  # each possible rate has its own
    margin = z * spread / (parcels + extra)
elif method == "plus-four":
    centre = (on_time + 2) / (parcels + 4)
    standard_error = sqrt(centre * (1 - centre) / (parcels + 4))
    margin = z * standard_error
else:
    centre = share
    standard_error = sqrt(share * (1 - share) / parcels)
    margin = z * standard_error

lower = centre - margin
upper = centre + margin
if lower < 0:
    lower = 0
if upper > 1:
    upper = 1
print("RESULT:", (round(lower, 4), round(upper, 4)))

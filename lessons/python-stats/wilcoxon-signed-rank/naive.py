from bisect import bisect_left, bisect_right
from collections import Counter
from decimal import Decimal
from math import sqrt

from dalib.rank_counts import cut_off, signed_rank_ways
from dalib.tables import normal_critical, normal_tail

before = [42, 55, 38, 61, 47, 50, 44]  # words a minute
after = [48, 53, 47, 61, 51, 65, 45]
claimed = 0
alternative = "two-sided"
method = "auto"
alpha = 0.05

if len(before) != len(after):
    raise ValueError("each pair needs a first value and a second value")

# Subtracting in decimal lets equal differences come out exactly equal.
shift = Decimal(str(claimed))
changes = [float(Decimal(str(x)) - Decimal(str(y)) - shift) for x, y in zip(before, after)]
sizes = sorted(abs(change) for change in changes if change != 0)
n = len(sizes)
if n == 0:
    raise ValueError("every difference is zero, so there is nothing to rank")

rank = {s: (bisect_left(sizes, s) + 1 + bisect_right(sizes, s)) / 2 for s in sizes}
ranks = [rank[size] for size in sizes]
ties = sum(t**3 - t for t in Counter(sizes).values())

w_plus = sum(rank[change] for change in changes if change > 0)
w_minus = sum(rank[-change] for change in changes if change < 0)
w = min(w_plus, w_minus)

sides = 2 if alternative == "two-sided" else 1
exact = method == "auto" and n <= (13 if ties else 50)
z = critical_z = critical = None
if exact:
    ways = signed_rank_ways(ranks)
    limit = {"less": w_plus, "greater": w_minus, "two-sided": min(w_plus, w_minus)}[alternative]
    tail = sum(ways[total] for total in ways if total <= limit)
    if sides == 2:
        p_value = min(1, 2 * tail / 2**n)
    else:
        p_value = tail / 2**n
else:
    middle = n * (n + 1) / 4
    sd = sqrt(n * (n + 1) * (2 * n + 1) / 24 - ties / 48)
    half = 0
    if method == "corrected":
        towards = {"less": -1, "greater": 1, "two-sided": (w_plus > middle) - (w_plus < middle)}
        half = 0.5 * towards[alternative]
    z = (w_plus - middle - half) / sd
    beyond = {"less": -z, "greater": z, "two-sided": abs(z)}[alternative]
    p_value = sides * normal_tail(beyond)
    critical_z = normal_critical(alpha / sides) * (-1 if alternative == "less" else 1)

if method == "auto" and n <= 50:  # the printed table, which assumes no ties
    critical = cut_off(signed_rank_ways(range(1, n + 1)), alpha / sides)
print("RESULT:", (round(w, 4), round(p_value, 4)))

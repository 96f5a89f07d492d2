from bisect import bisect_left, bisect_right
from collections import Counter
from decimal import Decimal
from math import comb, sqrt

from dalib.rank_counts import cut_off, rank_sum_ways
from dalib.tables import normal_critical, normal_tail

old = [31, 48, 26, 120]  # seconds taken with each menu
new = [18, 29, 22, 35, 14]
claimed = 0
alternative = "two-sided"
method = "auto"
alpha = 0.05

n1 = len(old)
n2 = len(new)
n = n1 + n2
if n1 < 2 or n2 < 2:
    raise ValueError("each sample needs at least two values")

# Subtracting in decimal lets equal values come out exactly equal.
first = [float(Decimal(str(value)) - Decimal(str(claimed))) for value in old]
pooled = sorted(first + new)
if pooled[0] == pooled[-1]:
    raise ValueError("the values are all equal, so they cannot be ranked")
rank = {v: (bisect_left(pooled, v) + 1 + bisect_right(pooled, v)) / 2 for v in pooled}
ranks = [rank[value] for value in pooled]
ties = sum(t**3 - t for t in Counter(pooled).values())

rank_sum = sum(rank[value] for value in first)
u = rank_sum - n1 * (n1 + 1) / 2
other_u = n1 * n2 - u

sides = 2 if alternative == "two-sided" else 1
exact = method == "auto" and n <= (20 if ties else 50)
z = critical_z = critical = None
if exact:
    splits = comb(n, n1)
    ways = rank_sum_ways(ranks, n1)
    at_most = sum(ways[total] for total in ways if total <= rank_sum)
    at_least = sum(ways[total] for total in ways if total >= rank_sum)
    tail = {"less": at_most, "greater": at_least, "two-sided": min(at_most, at_least)}[alternative]
    if sides == 2:
        p_value = min(1, 2 * tail / splits)
    else:
        p_value = tail / splits
else:
    middle = n1 * n2 / 2
    sd = sqrt(n1 * n2 / 12 * (n + 1 - ties / (n * (n - 1))))
    half = 0
    if method == "corrected":
        towards = {"less": -1, "greater": 1, "two-sided": (u > middle) - (u < middle)}
        half = 0.5 * towards[alternative]
    z = (u - middle - half) / sd
    beyond = {"less": -z, "greater": z, "two-sided": abs(z)}[alternative]
    p_value = sides * normal_tail(beyond)
    critical_z = normal_critical(alpha / sides) * (-1 if alternative == "less" else 1)

if method == "auto" and n <= 50:  # the printed table, which assumes no ties
    critical_sum = cut_off(rank_sum_ways(range(1, n + 1), n1), alpha / sides)
    if critical_sum is not None:
        critical = critical_sum - n1 * (n1 + 1) / 2
print("RESULT:", (round(u, 4), round(p_value, 4)))

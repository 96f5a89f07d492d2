from decimal import Decimal
from itertools import combinations
from math import comb

from dalib.many_splits import count_splits

fed = [12, 16]  # tomatoes on each plant
unfed = [4, 8, 11, 13]
claimed = 0
alternative = "two-sided"
alpha = 0.05

n1 = len(fed)
n2 = len(unfed)
if n1 < 2 or n2 < 2:
    raise ValueError("each sample needs at least two values")

first = [float(Decimal(str(value)) - Decimal(str(claimed))) for value in fed]
observed = sum(first) / n1 - sum(unfed) / n2
pooled = sorted(first + unfed)
total = sum(pooled)
slack = 1e-14 * max(map(abs, pooled))  # so that rounding cannot break a tie

splits = comb(n1 + n2, n1)
gaps = []
if splits <= 1000:
    for chosen in combinations(pooled, n1):
        mean_chosen = sum(chosen) / n1
        mean_rest = (total - sum(chosen)) / n2
        gaps.append(mean_chosen - mean_rest)
    at_most = sum(gap <= observed + slack for gap in gaps)
    at_least = sum(gap >= observed - slack for gap in gaps)
    tried = splits
else:
    at_most, at_least, tried = count_splits(first, unfed)

if alternative == "two-sided":
    tail = min(at_most, at_least)
    p_value = min(1, 2 * tail / tried)
else:
    tail = at_most if alternative == "less" else at_least
    p_value = tail / tried
print("RESULT:", (round(observed, 4), round(p_value, 4)))

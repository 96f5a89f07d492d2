from itertools import combinations
from math import comb

fed = [12, 16]  # tomatoes on each plant
unfed = [4, 8, 11, 13]

n1 = len(fed)
n2 = len(unfed)
if n1 < 2 or n2 < 2:
    raise ValueError("each group needs at least two values")
splits = comb(n1 + n2, n1)
if splits > 1000:
    raise ValueError("over 1000 splits are too many to list: use fewer values")

observed = sum(fed) / n1 - sum(unfed) / n2
pooled = sorted(fed + unfed)
total = sum(pooled)

gaps = []
for chosen in combinations(pooled, n1):
    mean_chosen = sum(chosen) / n1
    mean_rest = (total - sum(chosen)) / n2
    gaps.append(mean_chosen - mean_rest)

slack = 1e-14 * max(map(abs, pooled))  # so that rounding cannot break a tie
at_most = sum(gap <= observed + slack for gap in gaps)
at_least = sum(gap >= observed - slack for gap in gaps)
tail = min(at_most, at_least)
p_value = min(1, 2 * tail / splits)
print("RESULT:", (round(observed, 4), round(p_value, 4)))

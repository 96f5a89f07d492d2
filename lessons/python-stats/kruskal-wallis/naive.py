from bisect import bisect_left, bisect_right
from collections import Counter
from math import factorial, prod

from dalib.rank_counts import cut_off, spread_ways
from dalib.tables import chi_square_critical, chi_square_tail

groups = [[20, 25, 30, 22], [25, 35, 40, 32], [38, 90, 45, 35]]  # minutes
method = "chi-square"
alpha = 0.05

pooled = sorted(value for group in groups for value in group)
if len(groups) < 2 or not all(groups):
    raise ValueError("give at least two groups, each with a value in it")
if len(set(pooled)) < 2:
    raise ValueError("the values are all equal, so they cannot be ranked")

n = len(pooled)
rank = {v: (bisect_left(pooled, v) + 1 + bisect_right(pooled, v)) / 2 for v in pooled}

middle = (n + 1) / 2
spread = 0
for group in groups:
    ranks = [rank[value] for value in group]
    mean_rank = sum(ranks) / len(group)
    spread += len(group) * (mean_rank - middle) ** 2
plain_h = 12 * spread / (n * (n + 1))

tie_sizes = [t for t in Counter(pooled).values() if t > 1]
ties = sum(t**3 - t for t in tie_sizes)
correction = 1 - ties / (n**3 - n)
h = plain_h / correction
df = len(groups) - 1

sizes = [len(group) for group in groups]
exact = method == "exact" and min(sizes) >= 2 and n <= 20
if exact:
    deals = factorial(n) // prod(factorial(size) for size in sizes)
    exact = deals <= 800_000
if exact:
    ways = spread_ways([rank[value] for value in pooled], sizes)
    tail = sum(ways[s] for s in ways if s >= spread - 1e-9)
    p_value = tail / deals
    least = cut_off(ways, alpha, upper=True)
    critical = None if least is None else 12 * least / (n * (n + 1)) / correction
else:
    p_value = chi_square_tail(h, df)
    critical = chi_square_critical(alpha, df)
print("RESULT:", (round(h, 4), round(p_value, 4)))

from decimal import Decimal

before = [42, 55, 38, 61, 47, 50, 44]  # words a minute
after = [48, 53, 47, 61, 51, 65, 45]

if len(before) != len(after):
    raise ValueError("each person needs a value before and a value after")
if not 2 <= len(before) <= 12:
    raise ValueError("give 2 to 12 pairs, so that every pattern can be listed")

# Subtracting in decimal lets equal changes come out exactly equal.
changes = [float(Decimal(str(b)) - Decimal(str(a))) for a, b in zip(before, after)]
kept = [change for change in changes if change != 0]
if not kept:
    raise ValueError("nobody changed, so there is nothing to rank")

sizes = sorted(abs(change) for change in kept)
rank = {}
for size in sizes:
    rank[size] = sizes.index(size) + (sizes.count(size) + 1) / 2

w_plus = sum(rank[abs(change)] for change in kept if change > 0)
w_minus = sum(rank[abs(change)] for change in kept if change < 0)
w = min(w_plus, w_minus)

totals = [0]
for size in sizes:  # each rank is either left out of a total or added to it
    totals = totals + [total + rank[size] for total in totals]

tail = sum(total <= w for total in totals)
p_value = min(1, 2 * tail / len(totals))
print("RESULT:", (round(w, 4), round(p_value, 4)))

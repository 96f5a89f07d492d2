from math import comb

from dalib.fixed_totals import table_chances

counts = [[4, 1], [1, 4]]  # rows: milk or tea first; columns: picked or not
alternative = "two-sided"
alpha = 0.05

if len(counts) != 2 or any(len(row) != 2 for row in counts):
    raise ValueError("give two rows of two counts")
cells = counts[0] + counts[1]
if any(count < 0 or count % 1 for count in cells):
    raise ValueError("counts must be whole numbers, and not negative")

a, b, c, d = [int(count) for count in cells]
row1 = a + b
row2 = c + d
column1 = a + c
n = row1 + row2
if n == 0:
    raise ValueError("the counts are all zero")
if min(row1, row2, column1, b + d) > 10_000:
    raise ValueError("every total is over 10,000: use the chi-square test")

scores = range(max(0, column1 - row2), min(row1, column1) + 1)  # each possible top left count
if n <= 200:
    all_ways = comb(n, column1)
    chances = []
    for k in scores:
        ways = comb(row1, k) * comb(row2, column1 - k)
        chances.append(ways / all_ways)
else:
    chances = table_chances(row1, row2, column1)

place = scores.index(a)
ours = chances[place]
at_most = sum(chances[: place + 1])
at_least = sum(chances[place:])
limit = ours * (1 + 1e-9)  # so that rounding cannot break a tie
as_rare = sum(chance for chance in chances if chance <= limit)

tails = {"less": at_most, "greater": at_least, "two-sided": as_rare}
p_value = min(1, tails[alternative])
print("RESULT:", round(p_value, 4))

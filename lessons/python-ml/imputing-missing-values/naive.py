from statistics import median, multimode

train = [[2, 20], [3, None], [4, 30], [None, 50], [6, 60], [15, 140]]  # age, thousands of miles
new = [[12, None], [None, 25]]
strategy = "median"

width = len(new[0])
if any(len(row) != width for row in train + new):
    raise ValueError("every row needs the same number of entries")

columns = list(zip(*train))
fills = []
for column in columns:
    known = [value for value in column if value is not None]  # None is a gap
    if not known:
        raise ValueError("a column is all gaps, so there is nothing to fill it with")
    if strategy == "median":
        fill = median(known)
    elif strategy == "mean":
        fill = sum(known) / len(known)
    else:
        fill = min(multimode(known))  # of equally common values, the smallest
    fills.append(float(fill))


def fill_in(row):
    return [fills[j] if row[j] is None else float(row[j]) for j in range(width)]


completed = [fill_in(row) for row in new]

rounded_rows = [[round(value, 4) for value in row] for row in completed]
print("RESULT:", ([round(value, 4) for value in fills], rounded_rows))

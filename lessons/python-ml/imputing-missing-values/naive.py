from statistics import median

# A row is a used car: age in years, thousands of miles. None is a gap.
train = [[2, 20], [3, None], [4, 30], [None, 50], [6, 60], [15, 140]]
new = [[12, None], [None, 25]]

width = len(train[0])
if any(len(row) != width for row in train + new):
    raise ValueError("every row needs the same number of entries")

fills = []
for column in range(width):
    known = [row[column] for row in train if row[column] is not None]
    if not known:
        raise ValueError("a training column is all gaps, so it has no median")
    fill = median(known)
    fills.append(float(fill))

completed = []
for row in new:
    filled = list(row)
    for column in range(width):
        if row[column] is None:
            filled[column] = fills[column]
    completed.append([float(value) for value in filled])

rows = [[round(value, 4) for value in row] for row in completed]
print("RESULT:", ([round(value, 4) for value in fills], rows))

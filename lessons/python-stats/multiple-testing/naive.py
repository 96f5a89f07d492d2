p_values = [0.036, 0.002, 0.2, 0.038, 0.008]
alpha = 0.05  # an adjusted p-value passes if it is this or less

if not p_values or min(p_values) < 0 or max(p_values) > 1:
    raise ValueError("give at least one p-value, each from 0 to 1")

m = len(p_values)
bonferroni = [min(p * m, 1.0) for p in p_values]
ordered = sorted(p_values)

# Holm: start from the smallest, and never let the answer fall.
holm = []
highest = 0
for rank in range(1, m + 1):
    scaled = ordered[rank - 1] * (m - rank + 1)
    highest = max(highest, scaled)
    holm.append(min(highest, 1.0))

# Benjamini-Hochberg: start from the largest, and never let it rise.
bh = []
lowest = 1.0
for rank in range(m, 0, -1):
    stretched = ordered[rank - 1] * m / rank
    lowest = min(lowest, stretched)
    bh.insert(0, lowest)

# Put both back in the order of the tests. Tied p-values share an answer.
place = {p: i for i, p in enumerate(ordered)}
holm_adjusted = [holm[place[p]] for p in p_values]
bh_adjusted = [bh[place[p]] for p in p_values]
print("RESULT:", ([round(p, 4) for p in holm_adjusted], [round(p, 4) for p in bh_adjusted]))

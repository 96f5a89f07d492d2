from dalib.point_tables import closest_pair, distance_table, merge_rows, point_names, spell

x = [1, 3, 6, 9, 9]  # km east
y = [1, 1, 1, 5, 6]  # km north
cut = 4
wanted = None  # a number of clusters, which overrides the cut
linkage = "single"
metric = "euclidean"

if len(x) != len(y):
    raise ValueError("each point needs one x and one y")
points = list(zip(x, y))
distances = distance_table(points, metric)

n = len(distances)
if n < 2 or (wanted and wanted > n):
    raise ValueError("give at least two points, and no more clusters than points")

clusters = [[i] for i in range(n)]  # each is a list of its points' numbers
gaps = distances  # a row and a column for each cluster
kept = clusters
merges = []
while len(clusters) > 1:
    i, j = closest_pair(gaps)  # in a tie, the first in the table
    first, second, height = clusters[i], clusters[j], gaps[i][j]
    if linkage == "single":
        row = [min(a, b) for a, b in zip(gaps[i], gaps[j])]
    elif linkage == "complete":
        row = [max(a, b) for a, b in zip(gaps[i], gaps[j])]
    else:
        p, q = len(first), len(second)
        row = [(p * a + q * b) / (p + q) for a, b in zip(gaps[i], gaps[j])]
    gaps = merge_rows(gaps, i, j, row)
    clusters = clusters[:i] + [sorted(first + second)] + clusters[i + 1 : j] + clusters[j + 1 :]
    merges.append((first, second, height, row))
    if wanted:
        if len(clusters) == wanted:
            kept = clusters
    elif cut is None or height <= cut * (1 + 1e-13):
        kept = clusters

heights = [merge[2] for merge in merges]
groups = sorted(spell(cluster, point_names(n)) for cluster in kept)
print("RESULT:", ([round(height, 4) for height in heights], groups))

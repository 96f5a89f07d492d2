import math
from itertools import combinations

x = [1, 3, 6, 9, 9]  # km east
y = [1, 1, 1, 5, 6]  # km north
cut = 4

if len(x) != len(y):
    raise ValueError("each farm needs one x and one y")
if not 2 <= len(x) <= 12:
    raise ValueError("give 2 to 12 farms, to keep the tables readable")

farms = dict(zip("ABCDEFGHIJKL", zip(x, y)))


def gap(pair):
    one, other = pair
    distances = [math.dist(farms[p], farms[q]) for p in one for q in other]
    return min(distances)


clusters = list(farms)  # a cluster is a string of letters, such as "AB"
groups = clusters
merges = []
while len(clusters) > 1:
    first, second = min(combinations(clusters, 2), key=gap)
    height = gap((first, second))
    joined = "".join(sorted(first + second))
    rest = [c for c in clusters if c not in (first, second)]
    clusters = sorted(rest + [joined])
    merges.append((first, second, height))
    if height <= cut:
        groups = clusters

heights = [merge[2] for merge in merges]
print("RESULT:", ([round(km, 4) for km in heights], groups))

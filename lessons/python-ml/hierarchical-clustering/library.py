import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform
from ties import settle_ties

from dalib.point_tables import point_names, spell

x = [1, 3, 6, 9, 9]  # km east
y = [1, 1, 1, 5, 6]  # km north
cut = 4
wanted = None  # a number of clusters, which overrides the cut
linkage = "single"
metric = "euclidean"

points = np.column_stack([x, y])
distances = squareform(pdist(points, metric.replace("manhattan", "cityblock")))

pairs = settle_ties(squareform(distances), linkage)
tree = hierarchy.linkage(pairs, method=linkage)
heights = tree[:, 2]
if wanted:
    labels = hierarchy.fcluster(tree, t=wanted, criterion="maxclust")
else:
    limit = np.inf if cut is None else max(cut, 1e-100)
    labels = hierarchy.fcluster(tree, t=limit, criterion="distance")

names = point_names(len(distances))
members = sorted(np.flatnonzero(labels == label).tolist() for label in set(labels))
named_groups = [spell(one, names) for one in members] if wanted or cut is not None else None
_, nodes = hierarchy.to_tree(tree, rd=True)
merged = [spell(sorted(node.pre_order()), names) for node in nodes[len(names) :]]

groups = sorted(spell(one, names) for one in members)
print("RESULT:", (heights.round(4).tolist(), groups))

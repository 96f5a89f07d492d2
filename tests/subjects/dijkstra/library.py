import numpy as np
from scipy.sparse.csgraph import dijkstra

roads = [["A", "B", 4], ["A", "C", 1], ["C", "B", 2], ["B", "D", 5], ["C", "D", 8], ["D", "E", 3]]

lengths = np.zeros((5, 5))
for u, v, length in roads:
    lengths["ABCDE".index(u), "ABCDE".index(v)] = length
print("RESULT:", dijkstra(lengths, directed=False, indices=0).tolist())

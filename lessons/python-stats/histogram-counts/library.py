import numpy as np

waits = [3, 7, 10, 12, 5, 14, 8, 20, 11, 6, 10, 17]
edges = [0, 5, 10, 15, 20]
closed = "left"  # the edge that a bin holds: "left" or "right"

if closed == "left":
    counts, _ = np.histogram(waits, bins=edges)
else:
    mirrored, _ = np.histogram(np.negative(waits), bins=np.negative(edges)[::-1])
    counts = mirrored[::-1]

shares = counts / len(waits)
cumulative = np.cumsum(counts)
midpoints = np.mean([edges[:-1], edges[1:]], axis=0)
print("RESULT:", counts.tolist())

from bisect import bisect_left, bisect_right

waits = [3, 7, 10, 12, 5, 14, 8, 20, 11, 6, 10, 17]
edges = [0, 5, 10, 15, 20]
closed = "left"  # the edge that a bin holds: "left" or "right"

if len(edges) < 2 or edges != sorted(set(edges)):
    raise ValueError("give at least two edges, each larger than the one before")
if min(waits) < edges[0] or max(waits) > edges[-1]:
    raise ValueError("the edges must cover every value")

# Cut the sorted list at each inner edge, before or after the values that are on it.
ordered = sorted(waits)
cut_at = bisect_left if closed == "left" else bisect_right
cuts = [0] + [cut_at(ordered, edge) for edge in edges[1:-1]] + [len(ordered)]

counts = []
for k in range(len(edges) - 1):
    left = edges[k]
    right = edges[k + 1]
    inside = ordered[cuts[k] : cuts[k + 1]]
    print(left, "to", right, "holds", len(inside))
    counts.append(len(inside))

print("RESULT:", counts)

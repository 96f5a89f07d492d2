from dalib.point_tables import distance_table

x = [1, 2, 3, 5, 7, 8, 8, 2]  # metres east
y = [1, 2, 1, 1, 5, 6, 4, 6]  # metres north
eps = 2
min_samples = 3
metric = "euclidean"

if len(x) != len(y):
    raise ValueError("each point needs one x and one y")
points = list(zip(x, y))
distances = distance_table(points, metric)

n = len(distances)
neighbours = []
for row in distances:
    neighbours.append([j for j, distance in enumerate(row) if distance <= eps])
core = [len(near) >= min_samples for near in neighbours]

labels = [-1] * n  # -1 means noise, until a cluster claims the point
found = 0
for seed in range(n):
    if not core[seed] or labels[seed] != -1:
        continue
    labels[seed] = found
    waiting = [seed]
    while waiting:
        point = waiting.pop(0)
        claimed = [j for j in neighbours[point] if labels[j] == -1]
        for j in claimed:
            labels[j] = found
            if core[j]:
                waiting.append(j)
    found += 1

print("RESULT:", labels)

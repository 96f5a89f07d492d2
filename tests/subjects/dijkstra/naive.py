import math

roads = [["A", "B", 4], ["A", "C", 1], ["C", "B", 2], ["B", "D", 5], ["C", "D", 8], ["D", "E", 3]]

w = {}
for u, v, length in roads:
    w[u, v] = w[v, u] = length
towns = sorted({u for u, _ in w})
dist = {town: math.inf for town in towns}
dist["A"] = 0
waiting = list(towns)
while waiting:
    u = min(waiting, key=dist.get)
    waiting.remove(u)
    for v in waiting:
        if (u, v) in w:
            dist[v] = min(dist[v], dist[u] + w[u, v])

print("RESULT:", [dist[town] for town in towns])

from dalib.point_tables import distance_table

minutes = [2, 4, 6, 8, 14, 16]
clusters = [1, 1, 1, 2, 2, 2]

distances = distance_table([[value] for value in minutes], "manhattan")

n = len(distances)
if len(clusters) != n:
    raise ValueError("each point needs one cluster")
if not 2 <= len(set(clusters)) < n:
    raise ValueError("use at least two clusters, but fewer clusters than points")

kinds = sorted(set(clusters))
members = {kind: [j for j in range(n) if clusters[j] == kind] for kind in kinds}
sizes = {kind: len(members[kind]) for kind in kinds}
scores = []
for own, row in zip(clusters, distances):
    totals = dict.fromkeys(kinds, 0)
    for kind, some in members.items():
        totals[kind] = sum(row[j] for j in some)
    b = min(totals[rival] / sizes[rival] for rival in kinds if rival != own)
    if sizes[own] == 1:
        s = 0  # alone in its cluster, so there is no a
    else:
        a = totals[own] / (sizes[own] - 1)
        s = (b - a) / max(a, b) if max(a, b) > 0 else 0
    scores.append(s)

score = sum(scores) / n
print("each point:", [round(s, 4) for s in scores])
print("RESULT:", round(score, 4))

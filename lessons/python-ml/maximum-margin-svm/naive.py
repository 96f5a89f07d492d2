import math
from itertools import combinations_with_replacement as pairs

x1 = [1, 1, 2, 4, 4, 6]  # width of each shell
x2 = [1, 3, 2, 3, 5, 2]  # height
y = [-1, -1, -1, 1, 1, 1]  # its kind

if not len(x1) == len(x2) == len(y) <= 20 or set(y) != {-1, 1}:
    raise ValueError("give up to 20 shells, some labelled 1 and the rest -1")
narrow, wide = sorted([max(x1) - min(x1), max(x2) - min(x2)])
if 0 < narrow < wide / 10_000:
    raise ValueError("one feature's range dwarfs the other's: scale them first")


def nearest(point, start, end):
    """The spot on the segment from start to end that is nearest to point."""
    if start == end:
        return start
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * dx + (point[1] - start[1]) * dy
    share = min(1, max(0, along / (dx**2 + dy**2)))
    return (start[0] + share * dx, start[1] + share * dy)


shells = list(zip(x1, x2))
gap = math.inf
for shell, label in zip(shells, y):
    others = [shells[i] for i in range(len(y)) if y[i] != label]
    spots = [nearest(shell, start, end) for start, end in pairs(others, 2)]
    spot = min(spots, key=lambda place: math.dist(shell, place))
    distance = math.dist(shell, spot)
    if distance < gap:
        gap = distance
        (p1, p2), (q1, q2) = (shell, spot) if label == 1 else (spot, shell)
if gap <= 1e-9 * wide:
    raise ValueError("the two kinds touch, so no street fits between them")

gap_squared = (p1 - q1) ** 2 + (p2 - q2) ** 2
w1 = 2 * (p1 - q1) / gap_squared
w2 = 2 * (p2 - q2) / gap_squared
b = 1 - (w1 * p1 + w2 * p2)
scores = [w1 * width + w2 * height + b for width, height in shells]
if any(label * score < 0.999999 for label, score in zip(y, scores)):
    raise ValueError("no straight line separates the two kinds")
print("RESULT:", [round(value, 4) for value in (w1, w2, b, gap)])

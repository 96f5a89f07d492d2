import math

from dalib.convex_hull import corners

x1 = [1, 1, 2, 4, 4, 6]  # width of each shell
x2 = [1, 3, 2, 3, 5, 2]  # height
y = [-1, -1, -1, 1, 1, 1]  # its kind
new_x1 = None  # a point to classify
new_x2 = None

if not len(x1) == len(x2) == len(y):
    raise ValueError("each point needs two features and a label")
if set(y) not in ({-1, 1}, {0, 1}):
    raise ValueError("label some points 1, and the rest either all -1 or all 0")
if (new_x1 is None) != (new_x2 is None):
    raise ValueError("give both features of the new point, or neither")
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


points = list(zip(x1, x2))
signs = [1 if label == 1 else -1 for label in y]
bands = {k: corners([point for point, sign in zip(points, signs) if sign == k]) for k in (-1, 1)}

gap = math.inf
for side in (-1, 1):
    other = bands[-side]
    edges = list(zip(other, other[1:] + other[:1]))
    for corner in bands[side]:
        spots = [nearest(corner, start, end) for start, end in edges]
        spot = min(spots, key=lambda place: math.dist(corner, place))
        distance = math.dist(corner, spot)
        if distance < gap:
            gap = distance
            (p1, p2), (q1, q2) = (corner, spot) if side == 1 else (spot, corner)
if gap <= 1e-9 * wide:
    raise ValueError("the two classes touch, so no margin fits between them")

gap_squared = (p1 - q1) ** 2 + (p2 - q2) ** 2
w1 = 2 * (p1 - q1) / gap_squared
w2 = 2 * (p2 - q2) / gap_squared
b = 1 - (w1 * p1 + w2 * p2)
scores = [w1 * u + w2 * v + b for u, v in points]
if any(sign * score < 0.999999 for sign, score in zip(signs, scores)):
    raise ValueError("no straight line separates the two classes, so there is no hard margin")
new_score = w1 * new_x1 + w2 * new_x2 + b if new_x1 is not None else None
print("RESULT:", [round(value, 4) for value in (w1, w2, b, gap)])

"""The convex hull of points in a plane: the shape of a rubber band stretched round them."""


def corners(points):
    """The hull's corners, anticlockwise. Points in a line give its two ends."""
    ordered = sorted(set(points))
    return _side(ordered) + _side(ordered[::-1]) or ordered


def _side(ordered):
    side = []
    for point in ordered:
        while len(side) > 1 and not _turns_left(side[-2], side[-1], point):
            side.pop()
        side.append(point)
    return side[:-1]  # the other side starts at the last point


def _turns_left(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])

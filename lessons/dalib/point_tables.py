"""Tables of the distances between points, which may have any number of coordinates."""

import math


def squared_distances(points, others):
    """A row for each point, with its squared distance to each of the others."""
    if len({len(point) for point in [*points, *others]}) > 1:
        raise ValueError("all the points need the same number of coordinates")
    return [[sum((a - b) ** 2 for a, b in zip(p, q)) for q in others] for p in points]


def distance_table(points, metric="euclidean"):
    """A row and a column for each point. The metric is "euclidean" or "manhattan"."""
    if len({len(point) for point in points}) > 1:
        raise ValueError("all the points need the same number of coordinates")
    if len(points) > 200:
        raise ValueError("every pair is measured, so give at most 200 points")
    table = [[0] * len(points) for _ in points]
    for i, p in enumerate(points):
        for j, q in enumerate(points[:i]):
            if metric == "manhattan":
                distance = sum(abs(a - b) for a, b in zip(p, q))
            else:
                distance = math.sqrt(sum((a - b) ** 2 for a, b in zip(p, q)))
            table[i][j] = table[j][i] = distance
    return table


def full_table(rows):
    """A distance matrix, from all of it or from one triangle with its diagonal of zeros."""
    n = len(rows)
    table = [[None] * n for _ in rows]
    given = [[cell for cell in row if cell is not None] for row in rows]
    sizes = [len(row) for row in given]
    upper = sizes == list(range(n, 0, -1))
    if not upper and sizes not in ([n] * n, list(range(1, n + 1))):
        raise ValueError("give a square matrix, or one triangle of it with the diagonal of zeros")
    for i, row in enumerate(given):
        for j, cell in enumerate(row, i if upper else 0):
            if cell < 0 or (i == j and cell != 0):
                raise ValueError("no distance can be negative, and the diagonal must hold zeros")
            if table[i][j] not in (None, cell):
                raise ValueError(f"row {i + 1}, column {j + 1} differs from its mirror image")
            table[i][j] = table[j][i] = cell
    return table


def closest_pair(table):
    """The row and column of the least entry above the diagonal. Of several, the first."""
    least = min(min(row[i + 1 :]) for i, row in enumerate(table[:-1]))
    limit = least * (1 + 1e-13)  # rounding must not settle a tie
    for i, row in enumerate(table):
        for j in range(i + 1, len(row)):
            if row[j] <= limit:
                return i, j


def merge_rows(table, i, j, merged):
    """The table with `merged` as row and column i, and without row and column j."""
    rows = [[*row[:i], cell, *row[i + 1 :]] for row, cell in zip(table, merged)]
    rows[i] = [*merged[:i], 0, *merged[i + 1 :]]
    return [row[:j] + row[j + 1 :] for row in rows[:j] + rows[j + 1 :]]


def point_names(n, given=()):
    """The names that were given, unless they are only 1, 2, 3. Or else A, B, C, or P1, P2, P3."""
    numbers = [str(i + 1) for i in range(n)]
    if len(set(given)) == n and list(given) != numbers:
        return list(given)
    return [chr(65 + i) for i in range(n)] if n <= 26 else ["P" + number for number in numbers]


def spell(members, names):
    """Some points by name: ABC, or P1 P2 P3."""
    space = "" if all(len(name) == 1 and name.isalpha() for name in names) else " "
    return space.join(names[i] for i in members)


def row_minima(table):
    """The least entry of each row, and the first column that holds it."""
    least = [min(row) for row in table]
    return least, [row.index(entry) for row, entry in zip(table, least)]


def members_of(cluster, points, owners):
    """The points that a cluster owns."""
    return [point for point, owner in zip(points, owners) if owner == cluster]

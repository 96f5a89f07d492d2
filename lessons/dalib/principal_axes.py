"""Principal components of any number of features, by Jacobi's rotations."""

import math


def centred(points, divisor, standardise):
    """The points less their means and, if asked, divided by their standard deviations."""
    if len({len(point) for point in points}) > 1 or not 2 <= len(points[0]) <= 12:
        raise ValueError("every case needs the same number of features, from 2 to 12")
    if len({tuple(point) for point in points}) < 2:
        raise ValueError("some of the cases must differ")
    columns = []
    for column in zip(*points):
        mean = sum(column) / len(column)
        sd = math.sqrt(sum((value - mean) ** 2 for value in column) / divisor)
        if standardise and len(set(column)) == 1:
            raise ValueError("a feature that never varies cannot be standardised")
        columns.append([(value - mean) / (sd if standardise else 1) for value in column])
    return [list(row) for row in zip(*columns)]


def covariance_matrix(rows, divisor):
    """For rows that are already centred."""
    columns = list(zip(*rows))
    return [[total / divisor for total in project(columns, column)] for column in columns]


def project(rows, direction):
    return [sum(a * b for a, b in zip(row, direction)) for row in rows]


def forwards(direction):
    """The arrow or its opposite, whichever has a positive first loading that is not 0."""
    first = next(loading for loading in direction if abs(loading) > 1e-9)
    return [loading if first > 0 else 0 - loading for loading in direction]


def eigen(matrix):
    """A covariance matrix's eigenvalues from the largest, and an eigenvector for each."""
    size, total = len(matrix), sum(row[i] for i, row in enumerate(matrix))
    a = [[cell / total for cell in row] for row in matrix]
    vectors = [[int(i == j) for j in range(size)] for i in range(size)]
    pairs = [(i, j) for i in range(size) for j in range(i)]
    for _ in range(30):
        for i, j in pairs:
            if abs(a[i][j]) < 1e-60:
                continue
            # Turn axes i and j until their covariance is 0.
            half = (a[i][i] - a[j][j]) / 2
            hypotenuse = math.sqrt(half**2 + a[i][j] ** 2)
            tan = a[i][j] / (half + hypotenuse if half >= 0 else half - hypotenuse)
            cos = 1 / math.sqrt(1 + tan**2)
            for rows in (a, vectors):
                rows[i], rows[j] = (
                    [cos * (p + tan * q) for p, q in zip(rows[i], rows[j])],
                    [cos * (q - tan * p) for p, q in zip(rows[i], rows[j])],
                )
            for row in a:
                row[i], row[j] = cos * (row[i] + tan * row[j]), cos * (row[j] - tan * row[i])
            a[i][j] = a[j][i] = 0
    order = sorted(range(size), key=lambda i: -a[i][i])
    values = [a[i][i] * total if a[i][i] > 1e-30 else 0 for i in order]
    vectors = [[cell if abs(cell) > 1e-30 else 0 for cell in vectors[i]] for i in order]
    return values, [forwards(vector) for vector in vectors]

"""The sums over every value that a round of EM needs, for a mixture of normal curves."""

import math


def curve_heights(values, groups):
    """A row for each value, with the height there of each group's weighted curve."""
    peaks = [w / math.sqrt(2 * math.pi * v) for w, _, v in groups]
    return [
        [peak * math.exp(-((x - m) ** 2) / (2 * v)) for peak, (_, m, v) in zip(peaks, groups)]
        for x in values
    ]


def row_shares(heights):
    """Each height as a share of its row's total."""
    totals = [sum(row) for row in heights]
    if min(totals) < 1e-300:
        raise ValueError("a value is too far from every group: start them nearer, or wider")
    return [[height / total for height in row] for row, total in zip(heights, totals)]


def weighted_mean(values, shares):
    return sum(r * x for r, x in zip(shares, values)) / sum(shares)


def weighted_variance(values, shares, mean):
    return sum(r * (x - mean) ** 2 for r, x in zip(shares, values)) / sum(shares)

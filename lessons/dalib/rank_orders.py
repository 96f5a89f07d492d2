"""The long counts behind Spearman's and Kendall's correlations."""

from bisect import bisect_left, bisect_right, insort
from collections import Counter
from itertools import groupby
from math import sqrt


def every_rho(u, v):
    """How many of the n! pairings of two lists of ranks give each correlation."""
    n = len(u)
    du = [int(2 * rank) - n - 1 for rank in u]  # twice the deviations, which are whole
    dv = [int(2 * rank) - n - 1 for rank in v]
    ways = {frozenset(): Counter({0: 1})}  # by the places of v that have been used
    for a in du:
        longer = {}
        for used, totals in ways.items():
            for place in set(range(n)) - used:
                into, product = longer.setdefault(used | {place}, Counter()), a * dv[place]
                for total, count in totals.items():
                    into[total + product] += count
        ways = longer
    (totals,) = ways.values()
    scale = sqrt(sum(a * a for a in du) * sum(b * b for b in dv))
    return {total / scale: count for total, count in totals.items()}


def every_tau(n):
    """How many of the n! orders of n values, with no ties, give each tau."""
    ways = [1]  # by the number of discordant pairs
    for size in range(2, n + 1):
        ways = [sum(ways[max(0, d - size + 1) : d + 1]) for d in range(len(ways) + size - 1)]
    pairs = len(ways) - 1
    return {(pairs - 2 * d) / pairs: count for d, count in enumerate(ways)}


def exact_test(ways, observed, alternative, alpha):
    """How many orders are as extreme as ours, and the critical value, or None if there is none."""

    def extremity(value):
        return {"two-sided": abs(value), "greater": value, "less": -value}[alternative]

    counts = Counter()
    for value, count in ways.items():
        counts[extremity(value)] += count
    # A hair of slack, so that rounding error cannot leave out our own order.
    as_extreme = sum(counts[size] for size in counts if size >= extremity(observed) - 1e-9)
    critical, so_far, total = None, 0, counts.total()
    for size in sorted(counts, reverse=True):
        so_far += counts[size]
        if so_far / total > alpha:
            break
        critical = -size if alternative == "less" else size
    return as_extreme, critical


def later_counts(x, y):
    """Each point in order of x, with how many at a larger x are higher, and how many lower."""
    rows, later = [], []
    for _, tied in groupby(sorted(zip(x, y), reverse=True), key=lambda point: point[0]):
        points = list(tied)
        for a, b in points:
            rows.append((a, b, len(later) - bisect_right(later, b), bisect_left(later, b)))
        for _, b in points:
            insort(later, b)
    return rows[::-1]


def count_by_sorting(x, y):
    """The concordant pairs, the discordant ones, and those that each list does not tie."""
    _, _, larger, smaller = zip(*later_counts(x, y))
    pairs = len(x) * (len(x) - 1) // 2
    return sum(larger), sum(smaller), pairs - tie_sums(x)[0] // 2, pairs - tie_sums(y)[0] // 2


def tie_sums(values):
    """The sums of t(t - 1), t(t - 1)(t - 2) and t(t - 1)(2t + 5), over the ties' sizes t."""
    sizes = Counter(values).values()
    return (
        sum(t * (t - 1) for t in sizes),
        sum(t * (t - 1) * (t - 2) for t in sizes),
        sum(t * (t - 1) * (2 * t + 5) for t in sizes),
    )


def tie_allowance(x, y):
    """How much ties take off the variance of C - D. It needs three points or more."""
    n = len(x)
    (a1, b1, c1), (a2, b2, c2) = tie_sums(x), tie_sums(y)
    return (c1 + c2) / 18 - a1 * a2 / (2 * n * (n - 1)) - b1 * b2 / (9 * n * (n - 1) * (n - 2))

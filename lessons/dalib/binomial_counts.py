"""The binomial test's work on every possible count, for any number of trials."""

from bisect import bisect_right
from itertools import accumulate


def chances_by_ratio(n, chance):
    """P(0) to P(n), each from its neighbour, so that no number is too large for a float."""
    peak = min(n, int((n + 1) * chance))
    odds = chance / (1 - chance)
    heights = [0.0] * (n + 1)
    heights[peak] = 1.0
    for j in range(peak, n):
        heights[j + 1] = heights[j] * odds * (n - j) / (j + 1)
    for j in range(peak, 0, -1):
        heights[j - 1] = heights[j] / odds * j / (n - j + 1)
    total = sum(heights)
    return [height / total for height in heights]


def every_p_value(chances, alternative, rule):
    """The p-value that each count would get."""
    at_most = list(accumulate(chances))
    at_least = list(accumulate(reversed(chances)))[::-1]
    if alternative != "two-sided":
        return at_most if alternative == "less" else at_least
    if rule == "doubled":
        return [2 * min(tails) for tails in zip(at_most, at_least)]
    ordered = sorted(chances)
    totals = list(accumulate(ordered))
    return [totals[bisect_right(ordered, chance * (1 + 1e-7)) - 1] for chance in chances]


def critical_counts(chances, alternative, rule, alpha):
    """The last count that is rejected as too few, and the first as too many. Either may be None."""
    p_values = every_p_value(chances, alternative, rule)
    kept = [j for j, p_value in enumerate(p_values) if p_value > alpha]
    too_few, too_many = kept[0] - 1, kept[-1] + 1
    return too_few if too_few >= 0 else None, too_many if too_many < len(chances) else None

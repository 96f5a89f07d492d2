"""The chance of every count, where the formula's powers and factorials would overflow a float."""

from itertools import accumulate


def binomial_chances(n, p):
    """The chances of 0 to n successes."""
    if p in (0, 1):
        return [float(count == n * p) for count in range(n + 1)]
    odds = p / (1 - p)
    return from_the_peak(int(n * p), n, lambda count: odds * (n - count + 1) / count)


def poisson_chances(mean, reach=0):
    """The chances of 0 events upwards, until well past both the mean and the count `reach`."""
    top = int(max(mean, reach) + 10 * mean**0.5) + 30
    return from_the_peak(int(mean), top, lambda count: mean / count)


def from_the_peak(peak, top, ratio):
    """Work outwards from a likely count. Each chance is ratio(count) times the one before it."""
    heights = [1.0] * (top + 1)
    for count in range(peak + 1, top + 1):
        heights[count] = heights[count - 1] * ratio(count)
    for count in range(peak, 0, -1):
        heights[count - 1] = heights[count] / ratio(count)
    total = sum(heights)
    return [height / total for height in heights]


def first_reaching(chances, share):
    """The first count whose running total reaches this share, allowing for rounding error."""
    enough = share * (1 - 1e-12)
    return next(count for count, total in enumerate(accumulate(chances)) if total >= enough)

"""Tally a permutation test's splits when there are too many to list.

Up to MOST_SPLITS they are all counted. Beyond that, a seeded random sample stands in for them.
A split is known by its first group's total, in a unit that makes every value a whole number.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import comb, lcm
from random import Random

from dalib.rank_counts import cut_off, subset_totals

MOST_SPLITS = 200_000


def random_splits(n1, n2):
    """The first group's places in each random split. They are the same on every run."""
    n, rng = n1 + n2, Random(1)
    count = 9999 if n <= 100 else 1999 if n <= 500 else 999
    return [rng.sample(range(n), n1) for _ in range(count)]


def count_splits(first, second):
    """How many splits have at most the real gap, how many at least, and how many there are."""
    ways, real, _ = tally(tuple(first), tuple(second))
    at_most = sum(count for total, count in ways.items() if total <= real)
    tried = sum(ways.values())
    return at_most, tried - at_most + ways[real], tried


def critical_gaps(first, second, share):
    """The gaps that cut off at most this share of the splits, below and above."""
    ways, _, gap = tally(tuple(first), tuple(second))
    ends = [cut_off(ways, share), cut_off(ways, share, upper=True)]
    return [None if total is None else gap(total) for total in ends]


def gap_bars(first, second, upper):
    """About 40 bars for a picture: each one's gap, its count, and whether it is in the tail."""
    ways, real, gap = tally(tuple(first), tuple(second))
    step, bars = (max(ways) - min(ways)) // 40 + 1, Counter()
    direction = 1 if upper else -1
    for total, count in ways.items():
        bars[direction * (total - real) // step] += count
    return [
        (gap(real + direction * (bar * step + (step - 1) / 2)), count, bar >= 0)
        for bar, count in bars.items()
    ]


@cache
def tally(first, second):
    """The number of splits with each total, the real total, and a function from total to gap."""
    n1, n2 = len(first), len(second)
    values = [Fraction(str(value)) for value in first + second]
    scale = lcm(*(value.denominator for value in values))
    numbers = [int(value * scale) for value in values]
    real, whole = sum(numbers[:n1]), sum(numbers)
    if comb(n1 + n2, n1) <= MOST_SPLITS:
        ways = subset_totals(numbers, n1)
    else:
        ways = Counter(sum(numbers[i] for i in places) for places in random_splits(n1, n2))
        ways[real] += 1
    return ways, real, lambda total: (total * n2 - (whole - total) * n1) / (n1 * n2 * scale)

"""The bootstrap's draws, for more resamples than a replay could step through."""

import random
from decimal import Decimal


def drawn_positions(n, repeats, seed):
    """Each resample, as positions from 0 to n - 1. NumPy's RandomState([seed]) draws the same."""
    roll = random.Random(seed).getrandbits
    sides = 2 ** (n - 1).bit_length()
    for _ in range(repeats):
        positions = []
        while len(positions) < n:
            if (position := roll(32) % sides) < n:
                positions.append(position)
        yield positions


def resampled(values, statistic, repeats, seed):
    """The mean, or the median, of each resample."""
    n = len(values)
    draws = drawn_positions(n, repeats, seed)
    if statistic == "mean":
        # Decimals add up exactly, and far more quickly than the numbers of a run on paper.
        typed = [Decimal(str(value)) for value in values]
        totals = (sum([typed[position] for position in positions]) for positions in draws)
        return [float(str(total)) / n for total in totals]
    # For the same reason, sort ranks and not values.
    ordered = sorted(values)
    rank_of = {value: rank for rank, value in enumerate(ordered)}
    ranks = [rank_of[value] for value in values]
    medians = []
    for positions in draws:
        drawn = sorted([ranks[position] for position in positions])
        medians.append((ordered[drawn[(n - 1) // 2]] + ordered[drawn[n // 2]]) / 2)
    return medians

"""The bootstrap's draws, for more resamples than a replay could step through."""

import random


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
        return [sum([values[position] for position in positions]) / n for positions in draws]
    # Sorting ranks is quicker than sorting the long decimals of a run on paper.
    ordered = sorted(values)
    rank_of = {value: rank for rank, value in enumerate(ordered)}
    ranks = [rank_of[value] for value in values]
    medians = []
    for positions in draws:
        drawn = sorted([ranks[position] for position in positions])
        medians.append((ordered[drawn[(n - 1) // 2]] + ordered[drawn[n // 2]]) / 2)
    return medians

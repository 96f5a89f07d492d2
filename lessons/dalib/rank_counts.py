"""Count the ways in which chance could deal out ranks, without listing them.

Each count grows one rank at a time. Shared ranks may end in a half, so all are doubled first.
"""

from collections import Counter
from math import lcm


def subset_totals(numbers, size):
    """For each total, the number of ways to reach it with `size` of these whole numbers."""
    if size > len(numbers) - size:  # it is quicker to choose those that are left out
        whole = sum(numbers)
        left_out = subset_totals(numbers, len(numbers) - size)
        return {whole - total: count for total, count in left_out.items()}
    ways = [Counter({0: 1})] + [Counter() for _ in range(size)]
    for number in numbers:
        for taken in range(size, 0, -1):
            for total, count in ways[taken - 1].items():
                ways[taken][total + number] += count
    return ways[size]


def rank_sum_ways(ranks, size):
    """For each total, the number of ways to reach it with `size` of the ranks."""
    ways = subset_totals([round(2 * rank) for rank in ranks], size)
    return {total / 2: ways[total] for total in sorted(ways)}


def signed_rank_ways(ranks):
    """For each total, the number of ways to reach it with any of the ranks."""
    ways = Counter({0: 1})
    for doubled in (round(2 * rank) for rank in ranks):
        ways += Counter({total + doubled: count for total, count in ways.items()})
    return {total / 2: ways[total] for total in sorted(ways)}


def spread_ways(ranks, sizes):
    """The same for Kruskal and Wallis's S, when the ranks are dealt into groups of these sizes."""
    # A deal so far is each group's size, places left and total. The groups' order does not matter.
    deals = Counter({tuple(sorted((size, size, 0) for size in sizes)): 1})
    for doubled in (round(2 * rank) for rank in ranks):
        earlier, deals = deals, Counter()
        for deal, count in earlier.items():
            for j, (size, left, total) in enumerate(deal):
                if left:
                    grown = (*deal[:j], (size, left - 1, total + doubled), *deal[j + 1 :])
                    deals[tuple(sorted(grown))] += count
    n, scale, ways = sum(sizes), lcm(*sizes), Counter()
    for deal, count in deals.items():
        squares = sum((total - size * (n + 1)) ** 2 * (scale // size) for size, _, total in deal)
        ways[squares] += count
    return {squares / (4 * scale): ways[squares] for squares in sorted(ways)}


def cut_off(ways, share, upper=False):
    """The critical value: where the longest tail with at most this share of the ways ends.

    It is None if even the most extreme value is too common.
    """
    allowed = share * sum(ways.values()) * (1 + 1e-12)
    found, so_far = None, 0
    for value in sorted(ways, reverse=upper):
        so_far += ways[value]
        if so_far > allowed:
            break
        found = value
    return found

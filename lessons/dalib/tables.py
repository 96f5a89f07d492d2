"""The tables at the back of a textbook, for any degrees of freedom.

Each _tail function gives the probability of a value at least as large as the one given.
Each _critical function goes the other way, from that probability to the value.
"""

from math import erfc, exp, lgamma, log, sqrt


def normal_tail(z):
    return erfc(z / sqrt(2)) / 2


def t_tail(t, df):
    both_tails = f_tail(t * t, 1, df)
    return both_tails / 2 if t >= 0 else 1 - both_tails / 2


def f_tail(f, df_top, df_bottom):
    if f <= 0:
        return 1.0
    a, b = df_bottom / 2, df_top / 2
    x, rest = df_bottom / (df_bottom + df_top * f), df_top * f / (df_bottom + df_top * f)
    # Use the side whose fraction settles quickly.
    if x < (a + 1) / (a + b + 2):
        return beta_area(x, rest, a, b)
    return 1 - beta_area(rest, x, b, a)


def chi_square_tail(statistic, df):
    if statistic <= 0:
        return 1.0
    a, x = df / 2, statistic / 2
    front = exp(a * log(x) - x - lgamma(a))
    if x < a + 1:
        return 1 - front / a * series(lambda k: x / (a + k))
    # Far out, a continued fraction keeps the digits that subtracting from 1 would lose.
    fraction = 0
    for k in range(200 + int(5 * sqrt(a)), 0, -1):
        fraction = k * (a - k) / (x + 2 * k + 1 - a + fraction)
    return front / (x + 1 - a + fraction)


def normal_critical(tail):
    return value_with_tail(normal_tail, tail)


def t_critical(tail, df):
    return value_with_tail(lambda t: t_tail(t, df), tail)


def f_critical(tail, df_top, df_bottom):
    return value_with_tail(lambda f: f_tail(f, df_top, df_bottom), tail)


def chi_square_critical(tail, df):
    return value_with_tail(lambda statistic: chi_square_tail(statistic, df), tail)


def beta_area(x, rest, a, b):
    """The area to the left of x under a beta curve, where rest is 1 - x."""
    front = exp(a * log(x) + b * log(rest) + lgamma(a + b) - lgamma(a) - lgamma(b))

    def term(k):
        m = k // 2
        top = -(a + m) * (a + b + m) if k % 2 else m * (b - m)
        return x * top / ((a + k - 1) * (a + k))

    return front / a / continued_fraction(term)


def continued_fraction(term):
    """Work out 1 + term(1) / (1 + term(2) / (1 + ...)), deeper and deeper until it settles."""
    value, tops, bottoms = 1.0, 1.0, 0.0  # the ratios of one estimate's parts to the last one's
    for k in range(1, 100_000):
        next_term = term(k)
        tops, bottoms = 1 + next_term / tops, 1 / (1 + next_term * bottoms)
        value *= tops * bottoms
        if k % 2 and abs(tops * bottoms - 1) < 1e-15:
            break
    return value


def series(ratio):
    """Add up 1 and the terms after it, where term k is ratio(k) times the one before."""
    total, term, k = 1.0, 1.0, 0
    while term > total * 1e-17:
        k += 1
        term *= ratio(k)
        total += term
    return total


def value_with_tail(tail_of, tail):
    """Trap the value between two bounds, then close in along the line between them."""
    if not 0 < tail < 1:
        raise ValueError("a tail probability must lie between 0 and 1")

    def miss(value):  # on this scale a tail falls almost in a straight line
        found = min(max(tail_of(value), 1e-300), 1 - 1e-16)
        return log(found / (1 - found)) - log(tail / (1 - tail))

    old, old_miss = 0.0, miss(0.0)
    new = 2.0 if old_miss > 0 else -2.0
    while (new_miss := miss(new)) * old_miss > 0:
        old, old_miss, new = new, new_miss, 2 * new
    while old_miss and abs(new_miss) > 1e-11 and abs(new - old) > abs(new) / 10**12:
        between = new - new_miss * (new - old) / (new_miss - old_miss)
        if (found := miss(between)) * new_miss < 0:
            old, old_miss = new, new_miss
        else:  # the old bound is stuck, so lean towards it
            old_miss *= 1 - found / new_miss if abs(found) < abs(new_miss) else 0.5
        new, new_miss = between, found
    return new if old_miss else old

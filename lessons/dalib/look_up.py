"""A test's p-value and critical value, for "two-sided", "less" or "greater".

A two-sided critical value is given without its sign.
"""

from math import isinf

from dalib.tables import normal_critical, normal_tail, t_critical, t_tail


def t_p_value(t, df, alternative):
    def tail(value):
        return float(value < 0) if isinf(value) else t_tail(value, df)

    return p_value(tail, t, alternative)


def t_cutoff(alpha, df, alternative):
    return cutoff(lambda area: t_critical(area, df), alpha, alternative)


def z_p_value(z, alternative):
    return p_value(normal_tail, z, alternative)


def z_cutoff(alpha, alternative):
    return cutoff(normal_critical, alpha, alternative)


def p_value(tail, statistic, alternative):
    if alternative == "two-sided":
        return 2 * tail(abs(statistic))
    return tail(statistic if alternative == "greater" else -statistic)


def cutoff(critical, alpha, alternative):
    if alternative == "two-sided":
        return critical(alpha / 2)
    return critical(alpha) if alternative == "greater" else -critical(alpha)

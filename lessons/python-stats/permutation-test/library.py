import numpy as np
from scipy import special, stats

from dalib.many_splits import random_splits

fed = [12, 16]  # tomatoes on each plant
unfed = [4, 8, 11, 13]
claimed = 0
alternative = "two-sided"
alpha = 0.05

first, second = np.subtract(fed, claimed), np.array(unfed)
pooled = np.concatenate([first, second])
exact = special.comb(len(pooled), len(first)) <= 200_000
# Rounding far below the data's own size keeps equal gaps equal.
digits = 12 - int(np.ceil(np.log10(abs(pooled).max() or 1)))


def gap(chosen, rest=None, *, axis):
    mean_rest = (pooled.sum() - chosen.sum(axis)) / len(second)
    return np.round(chosen.mean(axis) - mean_rest, digits)


if exact:
    test = stats.permutation_test(
        (first, second), gap, n_resamples=np.inf, batch=1000, alternative=alternative
    )
else:
    drawn = pooled[np.array(random_splits(len(first), len(second)))]
    test = stats.monte_carlo_test(
        first, lambda size: drawn, gap, n_resamples=len(drawn), alternative=alternative
    )
observed = float(test.statistic)
p_value = float(test.pvalue)

tried = len(test.null_distribution) + (0 if exact else 1)
sorted_gaps = np.sort(test.null_distribution) if exact and tried <= 1000 else None
at_most = tried - np.sum(test.null_distribution > observed)
at_least = tried - np.sum(test.null_distribution < observed)
tail = {"less": at_most, "greater": at_least, "two-sided": min(at_most, at_least)}[alternative]
print("splits tried:", tried)
print("RESULT:", (round(observed, 4), round(p_value, 4)))

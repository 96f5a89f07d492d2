import numpy as np
from scipy import special, stats

groups = [[20, 25, 30, 22], [25, 35, 40, 32], [38, 90, 45, 35]]  # minutes
method = "chi-square"
alpha = 0.05

test = stats.kruskal(*groups)
h, p_value = float(test.statistic), float(test.pvalue)
df = len(groups) - 1
critical = stats.chi2.isf(alpha, df)

# Work back from H to the steps on the way.
ranks = stats.rankdata(np.concatenate(groups))
correction = stats.tiecorrect(ranks)
plain_h = h * correction
spread = h * ranks.var(ddof=1)
sizes = [len(group) for group in groups]
rank_sums = [part.sum() for part in np.split(ranks, np.cumsum(sizes)[:-1])]
mean_ranks = np.divide(rank_sums, sizes)


def statistic(*samples, axis):
    return np.round(stats.kruskal(*samples, axis=axis).statistic, 9)


small = min(sizes) >= 2 and sum(sizes) <= 20
if method == "exact" and small and special.comb(np.cumsum(sizes), sizes).prod() <= 800_000:
    every = stats.permutation_test(
        groups, statistic, n_resamples=np.inf, batch=10_000, alternative="greater"
    )
    p_value = float(every.pvalue)
    found = every.null_distribution
    tails = stats.rankdata(-found, method="max") / len(found)
    critical = min(found[tails <= alpha], default=None)

print("RESULT:", (round(h, 4), round(p_value, 4)))

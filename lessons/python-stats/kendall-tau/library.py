import numpy as np
from scipy import stats

first = [4, 6, 7, 7, 9]  # one judge's marks for each cake
second = [5, 3, 6, 8, 8]  # the other judge's
alternative = "two-sided"
alpha = 0.05
method = "exact"

n = len(first)
signs = np.sign(np.subtract.outer(first, first) * np.subtract.outer(second, second))
concordant, discordant = np.sum(signs > 0) // 2, np.sum(signs < 0) // 2

exact = method == "exact" and n <= 30 and len(set(first)) == len(set(second)) == n
how = "exact" if exact else "asymptotic"
result = stats.kendalltau(first, second, method=how, alternative=alternative)
tau, p_value = result.statistic, result.pvalue

z = critical = None
if exact:
    order = list(range(n))[:: -1 if alternative == "less" else 1]
    for i in (i for end in range(n - 1, 0, -1) for i in range(end)):
        trial = stats.kendalltau(range(n), order, method=how, alternative=alternative)
        if trial.pvalue > alpha:
            break
        critical = trial.statistic
        order[i], order[i + 1] = order[i + 1], order[i]
else:
    both_tails = stats.kendalltau(first, second, method=how).pvalue
    z = np.sign(tau) * stats.norm.isf(both_tails / 2)
    below = {"two-sided": 1 - alpha / 2, "greater": 1 - alpha, "less": alpha}
    critical = stats.norm.ppf(below[alternative])
print("RESULT:", round(float(tau), 4))

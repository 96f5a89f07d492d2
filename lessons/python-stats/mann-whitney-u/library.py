from decimal import Decimal

import numpy as np
from scipy import stats

old = [31, 48, 26, 120]  # seconds taken with each menu
new = [18, 29, 22, 35, 14]
claimed = 0
alternative = "two-sided"
method = "auto"
alpha = 0.05

first = [float(Decimal(str(value)) - Decimal(str(claimed))) for value in old]
n1, n2 = len(first), len(new)
ranks = stats.rankdata(first + new)
rank_sum, other_sum = ranks[:n1].sum(), ranks[n1:].sum()

has_ties = stats.tiecorrect(ranks) < 1
how = "asymptotic"
if method == "auto" and n1 + n2 <= (20 if has_ties else 50):
    how = stats.PermutationMethod(n_resamples=np.inf) if has_ties else "exact"

corrected = method == "corrected"
test = stats.mannwhitneyu(first, new, corrected, alternative, method=how)
u, p_value = float(test.statistic), float(test.pvalue)
other_u = stats.mannwhitneyu(new, first, method="asymptotic").statistic
tested = {"two-sided": min(u, other_u), "less": u, "greater": other_u}[alternative]

share = alpha / 2 if alternative == "two-sided" else alpha
z = critical_z = critical = None
if how == "asymptotic":
    gap = (u - other_u) / 2
    gap -= corrected / 2 * {"less": -1, "greater": 1, "two-sided": np.sign(gap)}[alternative]
    z = gap / np.sqrt(ranks.var(ddof=1) * n1 * n2 / (n1 + n2))
    critical_z = stats.norm.ppf(share) if alternative == "less" else stats.norm.isf(share)

if method == "auto" and n1 + n2 <= 50:
    # Against 0, 1, 2 and so on, row i of these samples has U = i.
    samples = np.add.outer(np.arange(n1 * n2), np.arange(n1)) // n1 - 0.5
    tails = stats.mannwhitneyu(samples, np.arange(n2), alternative="less", axis=-1, method="exact")
    critical = max(np.flatnonzero(tails.pvalue.round(12) <= share), default=None)

print("RESULT:", (round(u, 4), round(p_value, 4)))

import numpy as np
from scipy import stats

counts = [[4, 1], [1, 4]]  # rows: milk or tea first; columns: picked or not
alternative = "two-sided"
alpha = 0.05

test = stats.fisher_exact(counts, alternative=alternative)
p_value = float(test.pvalue)
odds_ratio = test.statistic if np.isfinite(test.statistic) else None

a = counts[0][0]
top_left = stats.hypergeom(np.sum(counts), sum(counts[0]), a + counts[1][0])
ours, at_most, at_least = top_left.pmf(a), top_left.cdf(a), top_left.sf(a - 1)
print("RESULT:", round(p_value, 4))

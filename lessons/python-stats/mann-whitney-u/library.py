import numpy as np
from scipy import special, stats

old = [31, 48, 26, 120]  # seconds taken with each menu
new = [18, 29, 22, 35, 14]

rank_sum = stats.rankdata(old + new)[: len(old)].sum()
other_u = stats.mannwhitneyu(new, old).statistic
splits = special.comb(len(old + new), len(old), exact=True)

has_ties = len(set(old + new)) < len(old + new)
method = stats.PermutationMethod(n_resamples=np.inf) if has_ties else "exact"

test = stats.mannwhitneyu(old, new, method=method)
statistic = float(test.statistic)
p_value = float(test.pvalue)
print("RESULT:", (round(statistic, 4), round(p_value, 4)))

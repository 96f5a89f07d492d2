import numpy as np
from scipy import stats

observed = [27, 42, 11]
ratio = [1, 2, 1]
estimated = 0  # parameters that were estimated from the data
alpha = 0.05

shares = np.array(ratio) / sum(ratio)
expecteds = stats.binom.mean(sum(observed), shares)
print("expected:", expecteds.round(4).tolist())

test = stats.chisquare(observed, f_exp=expecteds, ddof=estimated)
df = len(observed) - 1 - estimated
critical = stats.chi2.isf(alpha, df)
chi_square = float(test.statistic)
p_value = float(test.pvalue)
print("RESULT:", (round(chi_square, 4), round(p_value, 4)))

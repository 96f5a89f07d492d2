import numpy as np
from scipy import stats

new = [45, 63, 58, 76, 63]  # words a minute
old = [38, 62, 45, 71, 54]  # the same typists, in the same order

differences = np.subtract(new, old)
mean, sd = differences.mean(), differences.std(ddof=1)
standard_error = stats.sem(differences)

result = stats.ttest_rel(new, old)
df = result.df
critical = stats.t.ppf(0.975, df)
low, high = result.confidence_interval(0.95)

t, p_value = float(result.statistic), float(result.pvalue)
print("RESULT:", (round(t, 4), round(p_value, 4)))

import numpy as np
from scipy import stats

cups = [243, 250, 237, 244, 249, 241]  # millilitres
claimed = 250

mean, sd = np.mean(cups), np.std(cups, ddof=1)
standard_error = stats.sem(cups)

result = stats.ttest_1samp(cups, popmean=claimed)
df = result.df
critical = stats.t.ppf(0.975, df)
low, high = result.confidence_interval(0.95)
print(f"95% interval for the mean: {low:.1f} to {high:.1f}")

t, p_value = float(result.statistic), float(result.pvalue)
print("RESULT:", (round(t, 4), round(p_value, 4)))

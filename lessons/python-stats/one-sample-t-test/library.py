import numpy as np
from scipy import stats

cups = [243, 250, 237, 244, 249, 241]  # millilitres
claimed = 250
alternative = "two-sided"
alpha = 0.05

mean, sd = np.mean(cups), np.std(cups, ddof=1)
standard_error = stats.sem(cups)

result = stats.ttest_1samp(cups, popmean=claimed, alternative=alternative)
df = result.df
below = {"two-sided": 1 - alpha / 2, "greater": 1 - alpha, "less": alpha}
critical = stats.t.ppf(below[alternative], df)
low, high = stats.t.interval(1 - alpha, df, mean, standard_error)
print(f"interval for the mean: {low:.1f} to {high:.1f}")

# The sample means at which the test would just reject.
means = stats.t(df, loc=claimed, scale=standard_error)
if alternative != "greater":
    critical_below = means.ppf(alpha if alternative == "less" else alpha / 2)
if alternative != "less":
    critical_above = means.isf(alpha if alternative == "greater" else alpha / 2)

t, p_value = float(result.statistic), float(result.pvalue)
print("RESULT:", (round(t, 4), round(p_value, 4)))

import numpy as np
from scipy import stats

bus = [32, 44, 26, 38]  # minutes
bike = [24, 27, 21, 25, 29, 23, 26]
claimed = 0
alternative = "two-sided"
alpha = 0.05
confidence = 0.95
df_rule = "welch"

mean1, mean2 = np.mean(bus), np.mean(bike)
variance1, variance2 = np.var(bus, ddof=1), np.var(bike, ddof=1)
difference = mean1 - mean2
standard_error = np.hypot(stats.sem(bus), stats.sem(bike))

shifted = np.subtract(bus, claimed)
result = stats.ttest_ind(shifted, bike, equal_var=False, alternative=alternative)
t, df, p_value = float(result.statistic), float(result.df), float(result.pvalue)
if df_rule == "smaller":
    df = min(len(bus), len(bike)) - 1
    left, right = stats.t.cdf(t, df), stats.t.sf(t, df)
    tails = {"two-sided": 2 * min(left, right), "greater": right, "less": left}
    p_value = float(tails[alternative])

below = {"two-sided": 1 - alpha / 2, "greater": 1 - alpha, "less": alpha}
critical = stats.t.ppf(below[alternative], df)
low, high = stats.t.interval(confidence, df, difference, standard_error)
margin = (high - low) / 2
print("RESULT:", (round(t, 4), round(df, 4), round(p_value, 4)))

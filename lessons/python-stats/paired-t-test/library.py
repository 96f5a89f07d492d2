import numpy as np
from scipy import stats

new = [45, 63, 58, 76, 63]  # words a minute
old = [38, 62, 45, 71, 54]  # the same typists, in the same order
claimed = 0
alternative = "two-sided"
alpha = 0.05
confidence = 0.95

differences = np.subtract(new, old)
mean, sd = np.mean(differences), np.std(differences, ddof=1)
standard_error = stats.sem(differences)

result = stats.ttest_rel(np.subtract(new, claimed), old, alternative=alternative)
df = result.df
below = {"two-sided": 1 - alpha / 2, "greater": 1 - alpha, "less": alpha}
critical = stats.t.ppf(below[alternative], df)
low, high = stats.t.interval(confidence, df, mean, standard_error)
margin = (high - low) / 2

t, p_value = float(result.statistic), float(result.pvalue)
print("RESULT:", (round(t, 4), round(p_value, 4)))

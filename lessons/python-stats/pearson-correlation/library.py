import numpy as np
from scipy import stats

x = [5, 6, 7, 8, 9]  # hours of sleep
y = [10, 14, 12, 18, 16]  # words recalled
alternative = "two-sided"
alpha = 0.05
confidence = 0.95

(sxx, sxy), (_, syy) = np.cov(x, y) * (len(x) - 1)

result = stats.pearsonr(x, y, alternative=alternative)
r = result.statistic
r_squared, df = r**2, len(x) - 2

t = low = high = None
if 1 - r_squared >= 1e-14:  # not a perfect line
    line = stats.linregress(x, y)
    t = line.slope / line.stderr
if df > 1 and t is not None:
    low, high = stats.pearsonr(x, y).confidence_interval(confidence)
    print(f"interval for the correlation: {low:.2f} to {high:.2f}")

below = {"two-sided": 1 - alpha / 2, "greater": 1 - alpha, "less": alpha}
critical = stats.t.ppf(below[alternative], df)
critical_r = stats.beta.ppf(below[alternative], df / 2, df / 2, loc=-1, scale=2)

p_value = float(result.pvalue)
print("RESULT:", (round(float(r), 4), round(p_value, 4)))

import numpy as np
from scipy import stats

x = [5, 6, 7, 8, 9]  # hours of sleep
y = [10, 14, 12, 18, 16]  # words recalled

(sxx, sxy), (_, syy) = np.cov(x, y) * (len(x) - 1)

result = stats.pearsonr(x, y)
low, high = result.confidence_interval(0.95)
print(f"95% interval for the correlation: {low:.2f} to {high:.2f}")

r = result.statistic
print("RESULT:", (round(float(r), 4), round(float(result.pvalue), 4)))

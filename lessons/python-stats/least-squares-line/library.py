import numpy as np
from scipy import stats

x = [1, 2, 3, 4, 5]
y = [2, 4, 4, 4, 6]
new_x = None
observed_y = None
alternative = "two-sided"
alpha = 0.05

sum_xy, sum_xx = np.dot(x, y), np.dot(x, x)
line = stats.linregress(x, y, alternative=alternative)

slope = float(line.slope)
intercept = float(line.intercept)
fitted = np.polyval([slope, intercept], x)
prediction = None if new_x is None else np.polyval([slope, intercept], new_x)
residual = None if observed_y is None else observed_y - prediction

has_r = np.ptp(y) > 0
r = line.rvalue if has_r else None
r_squared = r**2 if has_r else None

testable = len(x) > 2 and has_r and 1 - r_squared > 1e-14
df = t = p_value = critical = None
if testable:
    df, t, p_value = len(x) - 2, line.slope / line.stderr, line.pvalue
    size = stats.t.isf(alpha / 2 if alternative == "two-sided" else alpha, df)
    critical = -size if alternative == "less" else size
print("RESULT:", (round(slope, 4), round(intercept, 4)))

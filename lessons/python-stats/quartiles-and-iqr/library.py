import numpy as np
from matplotlib.cbook import boxplot_stats

days = [9, 4, 35, 12, 2, 16, 8, 11]
rule = "linear"  # or "n+1", "halves" or "hinges"

data = np.sort(days)
if rule in ("linear", "n+1"):
    method = "linear" if rule == "linear" else "weibull"
    q1, median, q3 = np.quantile(data, [0.25, 0.5, 0.75], method=method)
else:
    half = (len(data) + 1) // 2 if rule == "hinges" else len(data) // 2
    q1, median, q3 = np.median(data[:half]), np.median(data), np.median(data[-half:])

iqr, full_range = q3 - q1, np.ptp(data)
five_numbers = [data.min(), q1, median, q3, data.max()]
lower_fence, upper_fence = q1 - 1.5 * iqr, q3 + 1.5 * iqr
if rule == "linear":
    outside = boxplot_stats(data)[0]["fliers"]
else:
    outside = data[(data < lower_fence) | (data > upper_fence)]
outliers = outside.tolist() or "none"
print("median:", median)
print("outliers:", outliers)
print("RESULT:", tuple(round(float(value), 4) for value in (q1, q3, iqr)))

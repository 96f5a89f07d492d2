import numpy as np
from matplotlib.cbook import boxplot_stats

days = [9, 4, 35, 12, 2, 16, 8, 11]

q1, median, q3 = np.quantile(days, [0.25, 0.5, 0.75], method="linear")
iqr = q3 - q1
outside = np.sort(boxplot_stats(days)[0]["fliers"])
print("median:", median)
print("outliers:", outside.tolist())
print("RESULT:", tuple(round(float(value), 4) for value in (q1, q3, iqr)))

import numpy as np

minutes = [22, 25, None, 19, 34]  # None marks a day with no record

values = np.array(minutes, dtype=float)  # None becomes nan, "not a number"
print("values:", values)

total = np.nansum(values)
n = np.count_nonzero(~np.isnan(values))
print("total:", total, "count:", n)
print("RESULT:", round(float(np.nanmean(values)), 4))

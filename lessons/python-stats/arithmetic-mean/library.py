import numpy as np

minutes = [22, 25, None, 19, 34]  # None marks a day with no record

data = np.array(minutes, dtype=float)  # None becomes nan, "not a number"
print("values:", data)

total = np.nansum(data)
n = np.count_nonzero(~np.isnan(data))
mean = np.nanmean(data)
print("total:", total, "count:", n)
print("RESULT:", round(float(mean), 4))

import numpy as np
from scipy import stats

bus = [32, 44, 26, 38]  # minutes
bike = [24, 27, 21, 25, 29, 23, 26]

mean1, variance1 = np.mean(bus), np.var(bus, ddof=1)
mean2, variance2 = np.mean(bike), np.var(bike, ddof=1)

result = stats.ttest_ind(bus, bike, equal_var=False)
low, high = result.confidence_interval(0.95)

t = float(result.statistic)
df = float(result.df)
p_value = float(result.pvalue)
print("RESULT:", (round(t, 4), round(df, 4), round(p_value, 4)))

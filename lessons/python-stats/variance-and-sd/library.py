import numpy as np
from statsmodels.stats.weightstats import DescrStatsW

grams = [148, 155, 145, 153, 149]
taken_as = "sample"  # or "population"

mean = np.mean(grams)
sum_of_squares = DescrStatsW(grams).sumsquares

ddof = 1 if taken_as == "sample" else 0
variance = np.var(grams, ddof=ddof)
sd = np.std(grams, ddof=ddof)

full_range = np.ptp(grams)
variation = 100 * sd / mean if min(grams) > 0 else None
print("RESULT:", (round(float(variance), 4), round(float(sd), 4)))

import numpy as np
from statsmodels.stats.weightstats import DescrStatsW

grams = [148, 155, 145, 153, 149]

mean = np.mean(grams)
sum_of_squares = DescrStatsW(grams).sumsquares

variance = np.var(grams, ddof=1)
sd = np.std(grams, ddof=1)
print("RESULT:", (round(float(variance), 4), round(float(sd), 4)))

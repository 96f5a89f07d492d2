import numpy as np
from scipy import stats

groups = [[20, 25, 30, 22], [25, 35, 40, 32], [38, 90, 45, 35]]  # minutes

test = stats.kruskal(*groups)
statistic = float(test.statistic)
p_value = float(test.pvalue)

# Work back from H to the steps on the way.
ranks = stats.rankdata(np.concatenate(groups))
correction = stats.tiecorrect(ranks)
plain_h = statistic * correction
spread = statistic * ranks.var(ddof=1)

print("RESULT:", (round(statistic, 4), round(p_value, 4)))

import numpy as np
from scipy import stats

prices = [2, 3, 4, 6, 9, 30]  # pounds
scores = [3, 6, 6, 7, 9, 8]  # out of ten

u = stats.rankdata(prices)
v = stats.rankdata(scores)
print("ranks of the scores:", v.tolist())
(suu, suv), (_, svv) = np.cov(u, v, ddof=0) * len(u)

pearson = np.corrcoef(prices, scores)[0, 1]
rho = stats.spearmanr(prices, scores).statistic
print("RESULT:", round(float(rho), 4))

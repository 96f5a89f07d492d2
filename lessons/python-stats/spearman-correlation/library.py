import numpy as np
from scipy import stats

prices = [2, 3, 4, 6, 9, 30]  # pounds
scores = [3, 6, 6, 7, 9, 8]  # out of ten
alternative = "two-sided"
alpha = 0.05
method = "exact"

u = stats.rankdata(prices)
v = stats.rankdata(scores)
print("ranks of the second list:", v.tolist())
(suu, suv), (_, svv) = np.cov(u, v, ddof=0) * len(u)
squared_gaps = np.sum((u - v) ** 2)
pearson = np.corrcoef(prices, scores)[0, 1]

result = stats.spearmanr(prices, scores, alternative=alternative)
rho = result.statistic


def extremity(order, axis):
    r = stats.pearsonr(u, order, axis=axis).statistic.round(12)
    return {"two-sided": abs(r), "greater": r, "less": -r}[alternative]


t = df = critical = None
if method == "exact" and len(u) <= 10:
    test = stats.permutation_test(
        [v],
        extremity,
        permutation_type="pairings",
        n_resamples=np.inf,
        batch=50_000,
        alternative="greater",
    )
    p_value, null = test.pvalue, test.null_distribution
    if rare := [size for size in np.unique(null) if np.mean(null >= size) <= alpha]:
        critical = -rare[0] if alternative == "less" else rare[0]
else:
    p_value, df = result.pvalue, len(u) - 2
    if 1 - rho**2 > 1e-14:
        line = stats.linregress(u, v)
        t = line.slope / line.stderr
    below = {"two-sided": 1 - alpha / 2, "greater": 1 - alpha, "less": alpha}
    critical = stats.t.ppf(below[alternative], df)
print("RESULT:", round(float(rho), 4))

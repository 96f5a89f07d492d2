import numpy as np
from scipy.stats import contingency, norm
from statsmodels.stats.contingency_tables import Table2x2

counts = [[30, 20], [10, 40]]  # rows: salad or none; columns: ill or well
confidence = 0.95

if np.all(counts):
    table = Table2x2(counts)
    result = contingency.odds_ratio(counts, kind="sample")
    odds_ratio = result.statistic
    low, high = result.confidence_interval(confidence_level=confidence)
else:
    table = Table2x2(np.add(counts, 0.5))
    odds_ratio = table.oddsratio
    low, high = table.oddsratio_confint(alpha=1 - confidence)

odds_with, odds_without = table.table[:, 0] / table.table[:, 1]
log_ratio, standard_error = table.log_oddsratio, table.log_oddsratio_se
z = norm.isf((1 - confidence) / 2)

print("RESULT:", tuple(round(float(value), 4) for value in (odds_ratio, low, high)))

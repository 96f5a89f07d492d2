from scipy.stats import norm
from scipy.stats.contingency import odds_ratio
from statsmodels.stats.contingency_tables import Table2x2

counts = [[30, 20], [10, 40]]  # rows: salad or none; columns: ill or well

result = odds_ratio(counts, kind="sample")
low, high = result.confidence_interval(confidence_level=0.95)

table = Table2x2(counts)
log_ratio, standard_error = table.log_oddsratio, table.log_oddsratio_se
z = norm.ppf(0.975)

answer = (result.statistic, low, high)
print("RESULT:", tuple(round(float(value), 4) for value in answer))

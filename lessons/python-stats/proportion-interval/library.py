from scipy import stats
from statsmodels.stats.proportion import proportion_confint

on_time = 18
parcels = 20
confidence = 0.95

alpha = 1 - confidence
lower, upper = proportion_confint(on_time, parcels, alpha, method="wilson")

z = stats.norm.interval(confidence)[1]
centre = (lower + upper) / 2
margin = (upper - lower) / 2
print("RESULT:", (round(float(lower), 4), round(float(upper), 4)))

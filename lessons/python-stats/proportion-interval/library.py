from scipy import stats
from statsmodels.stats.proportion import proportion_confint, std_prop

on_time = 18
parcels = 20
confidence = 0.95
method = "wilson"

share = on_time / parcels
alpha = 1 - confidence
z = stats.norm.interval(confidence)[1]

if method == "wilson":
    lower, upper = proportion_confint(on_time, parcels, alpha, method="wilson")
    centre, margin, standard_error = (lower + upper) / 2, (upper - lower) / 2, None
else:
    k, total = (on_time + 2, parcels + 4) if method == "plus-four" else (on_time, parcels)
    lower, upper = proportion_confint(k, total, alpha, method="normal")
    centre, standard_error = k / total, std_prop(k / total, total)
    margin = z * standard_error
print("RESULT:", (round(float(lower), 4), round(float(upper), 4)))

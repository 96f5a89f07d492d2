import numpy as np
from scipy import stats

delays = [2, 4, 5, 9, 20]  # minutes
statistic = "mean"
repeats = 5
seed = 1

measure = {"mean": np.mean, "median": np.median}[statistic]
result = stats.bootstrap(
    (delays,),
    measure,
    n_resamples=repeats,
    method="percentile",
    random_state=np.random.RandomState([seed]),
)
estimates = result.bootstrap_distribution
standard_error = result.standard_error
print("estimates:", estimates.round(4))

centre = estimates.mean()
observed = measure(delays)
bias = centre - observed
formula = stats.sem(delays) if statistic == "mean" else None
print("RESULT:", round(float(standard_error), 4))

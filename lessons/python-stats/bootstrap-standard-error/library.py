import numpy as np
from scipy import stats

delays = [2, 4, 5, 9, 20]  # minutes
repeats = 5
seed = 1

result = stats.bootstrap(
    (delays,),
    np.mean,
    n_resamples=repeats,
    method="percentile",
    random_state=np.random.RandomState([seed]),
)
means = result.bootstrap_distribution
centre = means.mean()
formula = stats.sem(delays)
print("means:", means.round(4).tolist())
print(f"their mean: {centre:.4f}, SE by the formula: {formula:.4f}")
print("RESULT:", round(float(result.standard_error), 4))

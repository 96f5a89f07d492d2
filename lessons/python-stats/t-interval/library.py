import numpy as np
from scipy import stats

times = [28, 36, 24, 30, 32]  # minutes
confidence = 0.95

mean = np.mean(times)
sd = np.std(times, ddof=1)
standard_error = stats.sem(times)
df = len(times) - 1
lower, upper = stats.t.interval(confidence, df, loc=mean, scale=standard_error)

critical = stats.t.interval(confidence, df)[1]
margin = upper - mean
print("RESULT:", (round(float(lower), 4), round(float(upper), 4)))

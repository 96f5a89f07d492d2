import numpy as np
from scipy import stats

weights = [154, 143, 150, 159, 149, 140, 156, 151, 148]  # grams
confidence = 0.95

mean = np.mean(weights)
sd = np.std(weights, ddof=1)
standard_error = stats.sem(weights)

critical = stats.t.interval(confidence, df=len(weights) - 1)[1]
margin = critical * standard_error
print("RESULT:", round(float(standard_error), 4))

import numpy as np
from scipy import stats

marks = [70, 46, 62, 54, 68]

mean = np.mean(marks)
sd = np.std(marks, ddof=1)

scores = stats.zscore(marks, ddof=1)
print("RESULT:", scores.round(4).tolist())

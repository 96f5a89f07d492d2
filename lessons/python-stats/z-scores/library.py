import numpy as np
from scipy import stats

marks = [70, 46, 62, 54, 68]
taken_as = "sample"  # or "population"

ddof = 1 if taken_as == "sample" else 0
mean = np.mean(marks)
sd = np.std(marks, ddof=ddof)

scores = stats.zscore(marks, ddof=ddof)
print("RESULT:", scores.round(4).tolist())

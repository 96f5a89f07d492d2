import numpy as np
from scipy import stats

x = [1, 2, 3, 4, 5]
y = [2, 4, 4, 4, 6]

sum_xy, sum_xx = np.dot(x, y), np.dot(x, x)
line = stats.linregress(x, y)

slope = float(line.slope)
intercept = float(line.intercept)
fitted = np.polyval([slope, intercept], x)
print("RESULT:", (round(slope, 4), round(intercept, 4)))

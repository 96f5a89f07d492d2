import numpy as np
from scipy import stats

x = [1, 2, 4, 5]
y = [2, 5, 4, 9]

mean_x, mean_y = np.mean(x), np.mean(y)
line = stats.linregress(x, y)
print("RESULT:", (round(float(line.slope), 4), round(float(line.intercept), 4)))

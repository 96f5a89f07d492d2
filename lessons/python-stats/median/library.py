import numpy as np

rents = [620, 540, 1900, 580, 700, 560]

median = np.median(rents)
n = np.size(rents)
position = np.median(range(1, n + 1))  # the middle of 1 to n
mean = np.mean(rents)  # for comparison
print("RESULT:", round(float(median), 4))

import numpy as np

marks = [60, 80, 70]
credits = [30, 10, 20]

points = np.dot(marks, credits)
mean = np.average(marks, weights=credits)
print("RESULT:", round(float(mean), 4))

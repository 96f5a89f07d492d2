import numpy as np

x = [2, 4, 4, 10]
unit = "mm"

variance = np.var(x, ddof=1)
print("RESULT:", round(float(variance), 4))

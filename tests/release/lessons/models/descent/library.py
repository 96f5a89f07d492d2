import matplotlib.pyplot as plt
import numpy as np

x = [1, 2, 3]
y = [3, 2, 7]

best = np.linalg.lstsq(np.array([x]).T, y)[0][0]
plt.figure(figsize=(2, 1))
plt.scatter(x, y)
plt.show()
print("RESULT:", round(float(best * (1 - 0.5**3)), 4))

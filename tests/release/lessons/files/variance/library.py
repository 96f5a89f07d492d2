import numpy as np

with open("../earlier.csv") as earlier, open("latest.csv") as latest:
    x = np.concatenate([np.loadtxt(file, skiprows=1) for file in (earlier, latest)])
print("RESULT:", round(float(np.var(x, ddof=1)), 4))

from statistics import multimode

import numpy as np
from scipy import stats

sizes = [41, 39, 41, 42, 39, 40, 38, 41, 39]

values, frequencies = np.unique(sizes, return_counts=True)
modes = multimode(sizes)

found = stats.mode(sizes)
print("RESULT:", (found.mode.item(), int(found.count)))

from statistics import multimode

import numpy as np
from scipy import stats

sizes = [41, 39, 41, 42, 39, 40, 38, 41, 39]

distinct, codes, tally = np.unique(sizes, return_inverse=True, return_counts=True)
all_modes = sorted(multimode(sizes))

found = stats.mode(codes)
mode, highest = distinct[found.mode].item(), found.count
print("RESULT:", (mode, int(highest)))

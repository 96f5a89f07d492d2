from decimal import Decimal

import numpy as np
from scipy import stats

before = [42, 55, 38, 61, 47, 50, 44]  # words a minute
after = [48, 53, 47, 61, 51, 65, 45]

changes = np.array([float(Decimal(str(b)) - Decimal(str(a))) for a, b in zip(before, after)])
test = stats.wilcoxon(changes)
w = float(test.statistic)
p_value = float(test.pvalue)

w_plus = stats.wilcoxon(changes, alternative="greater").statistic
w_minus = stats.wilcoxon(-changes, alternative="greater").statistic
print("RESULT:", (round(w, 4), round(p_value, 4)))

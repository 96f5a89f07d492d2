from decimal import Decimal

import numpy as np
from scipy import stats

before = [42, 55, 38, 61, 47, 50, 44]  # words a minute
after = [48, 53, 47, 61, 51, 65, 45]
claimed = 0
alternative = "two-sided"
method = "auto"
alpha = 0.05

# Subtracting in decimal lets equal differences come out exactly equal.
shift = Decimal(str(claimed))
changes = [float(Decimal(str(x)) - Decimal(str(y)) - shift) for x, y in zip(before, after)]
kept = np.array([change for change in changes if change != 0])
n = len(kept)

how = "auto" if method == "auto" else "asymptotic"
corrected = method == "corrected"
test = stats.wilcoxon(kept, alternative=alternative, correction=corrected, method=how)
p_value = float(test.pvalue)
w = float(stats.wilcoxon(kept, method="asymptotic").statistic)
w_plus = stats.wilcoxon(kept, alternative="greater", method="asymptotic").statistic
w_minus = stats.wilcoxon(-kept, alternative="greater", method="asymptotic").statistic
tested = {"two-sided": w, "less": w_plus, "greater": w_minus}[alternative]

share = alpha / 2 if alternative == "two-sided" else alpha
has_ties = len(np.unique(abs(kept))) < n
z = critical_z = critical = None
if method != "auto" or n > (13 if has_ties else 50):
    z = stats.wilcoxon(
        x=kept, alternative=alternative, correction=corrected, method="asymptotic"
    ).zstatistic
    if alternative == "two-sided":  # SciPy's z is then never positive
        z = abs(z) * np.sign(w_plus - w_minus)
    critical_z = stats.norm.ppf(share) if alternative == "less" else stats.norm.isf(share)

if method == "auto" and n <= 50:
    chances = [1]
    for rank in range(1, n + 1):
        chances = np.convolve(chances, [0.5, *[0] * (rank - 1), 0.5])
    critical = max(np.flatnonzero(chances.cumsum() <= share), default=None)

print("RESULT:", (round(w, 4), round(p_value, 4)))

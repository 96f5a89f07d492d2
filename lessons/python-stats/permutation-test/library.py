import numpy as np
from scipy import stats

fed = [12, 16]  # tomatoes on each plant
unfed = [4, 8, 11, 13]


def gap(first, second):
    size = max(map(abs, fed + unfed)) or 1
    # Rounding far below the data's own size keeps equal gaps equal.
    return round(np.mean(first) - np.mean(second), 13 - int(np.ceil(np.log10(size))))


def run(side):
    return stats.permutation_test(
        (fed, unfed),
        gap,
        n_resamples=np.inf,
        alternative=side,
    )


test = run("two-sided")
observed = float(test.statistic)
p_value = float(test.pvalue)

sorted_gaps = np.sort(test.null_distribution)
splits = len(sorted_gaps)
tail = splits * min(run("less").pvalue, run("greater").pvalue)
print("splits tried:", splits)
print("RESULT:", (round(observed, 4), round(p_value, 4)))

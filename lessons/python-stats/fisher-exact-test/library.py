import numpy as np
from scipy import special, stats

counts = [[4, 1], [1, 4]]  # rows: milk or tea first; columns: picked or not

test = stats.fisher_exact(counts, alternative="greater")

milk, tea = np.sum(counts, axis=1)
picked, _ = np.sum(counts, axis=0)
all_ways = special.comb(milk + tea, picked)
as_good = test.pvalue * all_ways
best = stats.hypergeom.pmf(min(milk, picked), milk + tea, milk, picked)
print(f"ways: {as_good:g} of {all_ways:g}, best possible p: {best:.4f}")
print("RESULT:", round(float(test.pvalue), 4))

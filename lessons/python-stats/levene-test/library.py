import numpy as np
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm

groups = [[48, 49, 50, 53], [44, 47, 51, 58]]

test = stats.levene(*groups, center="mean")

# The ANOVA inside it.
distances = [np.abs(group - np.mean(group)) for group in groups]
typical = [row.mean() for row in distances]
machine = [j for j, group in enumerate(groups) for _ in group]
bags = {"machine": machine, "z": np.concatenate(distances)}
table = anova_lm(ols("z ~ C(machine)", bags).fit())
ss_between, ss_within = table["sum_sq"]
ms_between, ms_within = table["mean_sq"]

w = float(test.statistic)
p_value = float(test.pvalue)
print("RESULT:", (round(w, 4), round(p_value, 4)))

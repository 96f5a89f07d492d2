import numpy as np
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm

groups = [[48, 49, 50, 53], [44, 47, 51, 58]]
centre = "mean"
alpha = 0.05

test = stats.levene(*groups, center=centre)
variances = [np.var(group, ddof=1) for group in groups]

# The ANOVA inside it.
middle = np.mean if centre == "mean" else np.median
distances = [np.abs(group - middle(group)) for group in groups]
typical = [row.mean() for row in distances]
labels = [j for j, group in enumerate(groups) for _ in group]
data = {"group": labels, "z": np.concatenate(distances)}
table = anova_lm(ols("z ~ C(group)", data).fit())
ss_between, ss_within = table["sum_sq"]
ms_between, ms_within = table["mean_sq"]
df_between, df_within = table["df"]
critical = stats.f.isf(alpha, df_between, df_within)

w = float(test.statistic)
p_value = float(test.pvalue)
print("RESULT:", (round(w, 4), round(p_value, 4)))

import numpy as np
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm

groups = [[5, 7, 9], [8, 9, 13], [11, 13, 15]]

test = stats.f_oneway(*groups)

# The rest of the ANOVA table.
means = [np.mean(group) for group in groups]
flour = [j for j, group in enumerate(groups) for _ in group]
loaves = {"flour": flour, "height": np.concatenate(groups)}
table = anova_lm(ols("height ~ C(flour)", loaves).fit())
ss_between, ss_within = table["sum_sq"]
df_between, df_within = table["df"]
ms_between, ms_within = table["mean_sq"]

f = float(test.statistic)
p_value = float(test.pvalue)
print("RESULT:", (round(f, 4), round(p_value, 4)))

import numpy as np
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm

groups = [[5, 7, 9], [8, 9, 13], [11, 13, 15]]
alpha = 0.05

test = stats.f_oneway(*groups)

# The rest of the ANOVA table.
labels = [j for j, group in enumerate(groups) for _ in group]
values = np.concatenate(groups)
grand_mean = values.mean()
fit = ols("value ~ C(group)", {"group": labels, "value": values}).fit()
table = anova_lm(fit)
ss_between, ss_within = table["sum_sq"]
df_between, df_within = table["df"]
ms_between, ms_within = table["mean_sq"]
ss_total, eta_squared = fit.centered_tss, fit.rsquared
k, n = len(fit.params), int(fit.nobs)
critical = stats.f.isf(alpha, df_between, df_within)

f = float(test.statistic)
p_value = float(test.pvalue)
print("RESULT:", (round(f, 4), round(p_value, 4)))

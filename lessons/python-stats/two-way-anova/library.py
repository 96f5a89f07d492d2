import pandas as pd
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm

light = ["shade", "shade", "shade", "shade", "sun", "sun", "sun", "sun"]
water = ["dry", "dry", "wet", "wet", "dry", "dry", "wet", "wet"]
growth = [4, 6, 6, 8, 7, 9, 15, 17]
alpha = 0.05

data = pd.DataFrame({"A": light, "B": water, "y": growth})
repeated = data.duplicated(["A", "B"]).any()
fit = ols("y ~ C(A) * C(B)" if repeated else "y ~ C(A) + C(B)", data=data).fit()
anova = anova_lm(fit, typ=2)
ss_error, df_error, ms_error = fit.ssr, fit.df_resid, fit.mse_resid

tests = anova.filter(like="C(", axis=0)
sums, dfs, fs, p_values = tests[["sum_sq", "df", "F", "PR(>F)"]].to_numpy().T
criticals = stats.f.isf(alpha, dfs, df_error)
f_a, f_b, f_both = [*fs, None][:3]
p_a, p_b, p_both = [*p_values, None][:3]
print("RESULT:", (fs.round(4).tolist(), p_values.round(4).tolist()))

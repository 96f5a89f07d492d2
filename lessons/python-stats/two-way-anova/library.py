import pandas as pd
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm

light = ["shade", "shade", "shade", "shade", "sun", "sun", "sun", "sun"]
water = ["dry", "dry", "wet", "wet", "dry", "dry", "wet", "wet"]
growth = [4, 6, 6, 8, 7, 9, 15, 17]

plants = pd.DataFrame({"light": light, "water": water, "growth": growth})
fit = ols("growth ~ C(light) * C(water)", data=plants).fit()
anova = anova_lm(fit, typ=2)
ss_error, df_error, ms_error = fit.ssr, fit.df_resid, fit.mse_resid

tests = anova.loc[["C(light)", "C(water)", "C(light):C(water)"]]
sums, dfs, fs, p_values = tests[["sum_sq", "df", "F", "PR(>F)"]].to_numpy().T
print("RESULT:", (fs.round(4).tolist(), p_values.round(4).tolist()))

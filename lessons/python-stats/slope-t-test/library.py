import statsmodels.api as sm
from scipy import stats

x = [0, 2, 4, 6, 8]  # millilitres of feed
y = [8, 14, 20, 16, 22]  # tomatoes picked
claimed = 0
alternative = "two-sided"
alpha = 0.05
confidence = 0.95

line = stats.linregress(x, y)
slope, intercept = line.slope, line.intercept
standard_error = float(line.stderr)

fit = sm.OLS(y, sm.add_constant(x)).fit()
s = fit.mse_resid**0.5
df = fit.df_resid
low, high = fit.conf_int(alpha=1 - confidence)[1]  # row 0 is the intercept's
margin = (high - low) / 2

test = fit.t_test(([0, 1], claimed))  # 0 * intercept + 1 * slope = claimed
t = test.tvalue.item()
tails = {"two-sided": test.pvalue, "greater": stats.t.sf(t, df), "less": stats.t.cdf(t, df)}
p_value = float(tails[alternative])

below = {"two-sided": 1 - alpha / 2, "greater": 1 - alpha, "less": alpha}
critical = stats.t.ppf(below[alternative], df)
print("RESULT:", (round(standard_error, 4), round(t, 4), round(p_value, 4)))

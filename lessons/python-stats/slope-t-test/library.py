import statsmodels.api as sm
from scipy import stats

x = [0, 2, 4, 6, 8]  # millilitres of feed
y = [8, 14, 20, 16, 22]  # tomatoes picked

line = stats.linregress(x, y)
slope, intercept = line.slope, line.intercept

standard_error = float(line.stderr)
t = float(line.slope / line.stderr)
p_value = float(line.pvalue)

fit = sm.OLS(y, sm.add_constant(x)).fit()
s = fit.mse_resid**0.5
df = fit.df_resid
low, high = fit.conf_int(alpha=0.05)[1]  # row 0 is the intercept's
print("RESULT:", (round(standard_error, 4), round(t, 4), round(p_value, 4)))

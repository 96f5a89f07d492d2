import statsmodels.api as sm
from scipy import stats

x = [1, 3, 5, 7, 9]  # kilometres
y = [15, 18, 31, 34, 37]  # minutes
new_x = 8
level = 0.95

fit = sm.OLS(y, sm.add_constant(x)).fit()
intercept, slope = fit.params
s = fit.mse_resid**0.5
t_star = stats.t.interval(level, fit.df_resid)[1]

forecast = fit.get_prediction([[1, new_x]])
prediction = forecast.predicted_mean[0]
standard_error = forecast.se_obs[0]
leverage = fit.cov_params([1, new_x], scale=1).item()

low, high = forecast.conf_int(obs=True, alpha=1 - level)[0]
print("RESULT:", (round(float(low), 4), round(float(high), 4)))

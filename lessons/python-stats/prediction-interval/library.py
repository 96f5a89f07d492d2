import statsmodels.api as sm
from scipy import stats

x = [1, 3, 5, 7, 9]  # kilometres
y = [15, 18, 31, 34, 37]  # minutes
new_x = 8
level = 0.95

centre = sum(x) / len(x)  # measuring x from here saves digits when x is large
fit = sm.OLS(y, sm.add_constant([value - centre for value in x])).fit()
intercept, slope = fit.predict([1, -centre]).item(), fit.params[1]
s = fit.mse_resid**0.5
t_star = stats.t.interval(level, fit.df_resid)[1]

forecast = fit.get_prediction([[1, new_x - centre]])
prediction = forecast.predicted_mean[0]
standard_error = forecast.se_obs[0]
leverage = fit.cov_params([1, new_x - centre], scale=1).item()

mean_low, mean_high = forecast.conf_int(alpha=1 - level)[0]
low, high = forecast.conf_int(obs=True, alpha=1 - level)[0]
margin = (high - low) / 2
print("RESULT:", (round(float(low), 4), round(float(high), 4)))

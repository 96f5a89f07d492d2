import statsmodels.api as sm

x = [2, 4, 6, 8, 10]  # age in years
y = [13, 14, 10, 6, 7]  # price in thousands

fit = sm.OLS(y, sm.add_constant(x)).fit()
intercept, slope = fit.params[0], fit.params[-1]
fitted = fit.fittedvalues
sst, sse = fit.centered_tss, fit.ssr
ssr = fit.ess
mst, mse = fit.mse_total, fit.mse_resid
s = mse**0.5

r_squared = float(fit.rsquared)
adjusted = float(fit.rsquared_adj)
print("RESULT:", (round(r_squared, 4), round(adjusted, 4)))

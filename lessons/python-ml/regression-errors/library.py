from sklearn import metrics

actual = [20, 25, 10, 40, 30]  # minutes
predicted = [21, 23, 12, 34, 30]

mae = metrics.mean_absolute_error(actual, predicted)
mse = metrics.mean_squared_error(actual, predicted)
rmse = metrics.root_mean_squared_error(actual, predicted)
mape = metrics.mean_absolute_percentage_error(actual, predicted) if 0 not in actual else None
sse = len(actual) * mse
r_squared = metrics.r2_score(actual, predicted) if len(set(actual)) > 1 else None
print("RESULT:", tuple(v and round(float(v), 4) for v in (mae, rmse, mape)))

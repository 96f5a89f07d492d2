import math

actual = [20, 25, 10, 40, 30]  # minutes
predicted = [21, 23, 12, 34, 30]

if not actual or len(actual) != len(predicted):
    raise ValueError("each case needs an actual and a predicted value")

n = len(actual)
errors = [actual[i] - predicted[i] for i in range(n)]
sizes = [abs(error) for error in errors]
squares = [error**2 for error in errors]

mae = sum(sizes) / n
mse = sum(squares) / n
rmse = math.sqrt(mse)

mape = None  # it is undefined if an actual value is 0
if 0 not in actual:
    shares = [sizes[i] / abs(actual[i]) for i in range(n)]
    mape = sum(shares) / n
print("RESULT:", (round(mae, 4), round(rmse, 4), mape and round(mape, 4)))

import pandas as pd

loaves = [50, 60, 49, 67, 53, 66]  # sold each day
alpha = 0.4
start = None  # the forecast for the first period, if there is one

series = pd.Series(loaves if start is None else [start, *loaves])
smoothed = series.ewm(alpha=alpha, adjust=False).mean()
levels = smoothed.tail(len(loaves))
level = levels.iloc[-1]

errors = series - smoothed.shift()
mad, mse = errors.abs().mean(), errors.pow(2).mean()
mape = 100 * (errors / series).abs().mean() if series.iloc[1:].all() else None
print("forecast:", round(level, 4))
print("RESULT:", levels.round(4).tolist())

import pandas as pd

sales = [20, 29, 23, 26, 32, 29, 38, 35]  # cups of soup each day
window = 3
placing = "trailing"  # or "centred"

series = pd.Series(sales)
trailing = series.rolling(window).mean()

forecast = mad = mse = mape = None
if placing == "centred":
    averages = trailing.rolling(1 if window % 2 else 2).mean().shift(-(window // 2))
else:
    averages, forecast = trailing, trailing.iloc[-1]
    errors = (series - trailing.shift()).dropna()
    if len(errors):
        mad, mse = errors.abs().mean(), errors.pow(2).mean()
        mape = 100 * (errors / series).abs().mean() if all(sales[window:]) else None

full = averages.dropna().tolist()  # the periods that have an average
print("RESULT:", [None if pd.isna(a) else round(a, 4) for a in averages])

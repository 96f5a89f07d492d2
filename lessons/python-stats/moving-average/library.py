import pandas as pd

sales = [20, 29, 23, 26, 32, 29, 38, 35]  # cups of soup each day
window = 3

averages = pd.Series(sales).rolling(window).mean()
full = averages.dropna().tolist()  # the days that have an average
print("RESULT:", [None if pd.isna(a) else round(a, 4) for a in averages])

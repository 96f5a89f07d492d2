import pandas as pd

loaves = [50, 60, 49, 67, 53, 66]  # sold each day
alpha = 0.4

levels = pd.Series(loaves).ewm(alpha=alpha, adjust=False).mean()
level = levels.iloc[-1]
print("forecast:", round(level, 4))
print("RESULT:", levels.round(4).tolist())

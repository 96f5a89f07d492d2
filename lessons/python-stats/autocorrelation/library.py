import numpy as np
from statsmodels.tsa.stattools import acf, acovf

temperatures = [12, 13, 15, 18, 17, 16, 14, 15]  # at noon each day
lag = 1

mean = np.mean(temperatures)
sums = acovf(temperatures, fft=False) * len(temperatures)
together, spread = sums[lag], sums[0]
autocovariance = acovf(temperatures, fft=False)[lag]
print(f"mean: {mean:g}, products: {together:g}, squares: {spread:g}")

r = acf(temperatures, nlags=lag)[lag]
first_lags = acf(temperatures, nlags=min(lag, 12))[1:] if lag > 1 else None
print("RESULT:", round(float(r), 4))

from scipy import stats

mean = 170
sd = 8
low = 166
high = 182

curve = stats.norm(loc=mean, scale=sd)
a = float("-inf") if low is None else low
b = float("inf") if high is None else high
below_low, below_high = curve.cdf([a, b])
above_low, above_high = curve.sf([a, b])

between = below_high - below_low if a < mean else above_low - above_high
outside = below_low + above_high
left, right = (None, None) if None in (low, high) else (below_low, above_high)
z_low, z_high = (None if x is None else (x - curve.mean()) / curve.std() for x in (low, high))
print("RESULT:", round(float(between), 4))

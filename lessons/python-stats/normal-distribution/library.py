from scipy import stats

mean = 170
sd = 8
low = 166
high = 182

height = stats.norm(loc=mean, scale=sd)
below_low, below_high = height.cdf([low, high])
above_high = height.sf(high)

between = below_high - below_low
print("RESULT:", round(float(between), 4))

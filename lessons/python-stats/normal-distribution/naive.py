from dalib.tables import normal_tail

mean = 170
sd = 8
low = 166
high = 182

if sd <= 0:
    raise ValueError("the standard deviation must be above 0")
if low >= high:
    raise ValueError("the lower limit must be below the upper limit")

z_low = (low - mean) / sd
z_high = (high - mean) / sd

# The table look-up. normal_tail gives the area to the right of a value,
# and the area to the left of z equals the area to the right of -z.
below_low = normal_tail(-z_low)
below_high = normal_tail(-z_high)

between = below_high - below_low
print("RESULT:", round(between, 4))

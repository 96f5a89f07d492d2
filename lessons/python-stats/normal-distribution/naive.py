from dalib.tables import normal_tail

mean = 170
sd = 8
low = 166
high = 182

if low is None and high is None:
    raise ValueError("give a lower limit, an upper limit or both")
if None not in (low, high) and low > high:
    raise ValueError("the lower limit must not be above the upper limit")

# The table look-up. normal_tail gives the area to the right of a value,
# and the area to the left of z equals the area to the right of -z.
if low is None:
    z_low, below_low = None, 0
else:
    z_low = (low - mean) / sd
    below_low = normal_tail(-z_low)

if high is None:
    z_high, below_high, above_high = None, 1, 0
else:
    z_high = (high - mean) / sd
    below_high = normal_tail(-z_high)
    above_high = normal_tail(z_high)

between = below_high - below_low
if below_low > 0.999999:  # far to the right, that subtraction loses the digits
    between = normal_tail(z_low) - above_high
outside = below_low + above_high
print("RESULT:", round(between, 4))

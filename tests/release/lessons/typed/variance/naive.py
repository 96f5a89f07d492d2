from shared_sums import average

x = [2, 4, 4, 10]
unit = "mm"

if len(x) < 2:
    raise ValueError("a variance needs two readings")

mean = average(x)
squares = 0
for i in range(len(x)):
    gap = x[i] - mean
    squares += gap**2

variance = squares / (len(x) - 1)
print("Measured in", unit)
print("RESULT:", round(variance, 4))

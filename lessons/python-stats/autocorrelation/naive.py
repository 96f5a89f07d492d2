temperatures = [12, 13, 15, 18, 17, 16, 14, 15]  # at noon each day
lag = 1

n = len(temperatures)
if not isinstance(lag, int) or not 1 <= lag < n:
    raise ValueError("the lag must be 1 or more whole periods, and less than the series' length")
if len(set(temperatures)) < 2:
    raise ValueError("a series that never changes has no autocorrelation")

mean = sum(temperatures) / n
deviations = [value - mean for value in temperatures]
squares = [deviation**2 for deviation in deviations]

products = []
for day in range(lag, n):
    products.append(deviations[day] * deviations[day - lag])

together = sum(products)
spread = sum(squares)
r = together / spread
print("RESULT:", round(r, 4))

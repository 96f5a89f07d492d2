x = [14, 17, 19, 22, 28]  # temperature in degrees Celsius
y = [20, 26, 34, 27, 43]  # cold drinks sold
data_from = "sample"

if len(x) != len(y):
    raise ValueError("x and y must have the same number of values")
if len(x) < 2:
    raise ValueError("it takes at least two pairs to see anything vary")

n = len(x)
mean_x = sum(x) / n
mean_y = sum(y) / n

dx = [value - mean_x for value in x]
dy = [value - mean_y for value in y]
products = [dx[i] * dy[i] for i in range(n)]
sum_of_products = sum(products)

if data_from == "sample":
    covariance = sum_of_products / (n - 1)
else:
    covariance = sum_of_products / n
print("RESULT:", round(covariance, 4))

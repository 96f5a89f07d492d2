import numpy as np

x = [14, 17, 19, 22, 28]  # temperature in degrees Celsius
y = [20, 26, 34, 27, 43]  # cold drinks sold
data_from = "sample"

mean_x, mean_y = np.mean(x), np.mean(y)
print(f"means: {mean_x:g} and {mean_y:g}")

ddof = 1 if data_from == "sample" else 0
matrix = np.cov(x, y, ddof=ddof)
print("covariance matrix:", matrix.round(4).tolist())

covariance = matrix[0, 1]
sum_of_products = covariance * (len(x) - ddof)
print(f"sum of the products: {sum_of_products:g}")
r = np.corrcoef(x, y)[0, 1] if np.ptp(x) and np.ptp(y) else None
print("RESULT:", round(float(covariance), 4))

import numpy as np

x = [14, 17, 19, 22, 28]  # temperature in degrees Celsius
y = [20, 26, 34, 27, 43]  # cold drinks sold

mean_x, mean_y = np.mean(x), np.mean(y)
print(f"means: {mean_x:g} and {mean_y:g}")

matrix = np.cov(x, y)
print("covariance matrix:", matrix.round(4).tolist())

covariance = matrix[0, 1]
sum_of_products = covariance * (len(x) - 1)
print(f"sum of the products: {sum_of_products:g}")
print("RESULT:", round(float(covariance), 4))

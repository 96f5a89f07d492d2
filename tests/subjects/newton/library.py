from scipy.optimize import newton

x0 = 2

root = newton(lambda x: x**3 - 2 * x - 5, x0, fprime=lambda x: 3 * x**2 - 2)
print("RESULT:", round(float(root), 8))

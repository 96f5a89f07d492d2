from scipy.integrate import solve_ivp

y0 = 0.5
h = 0.2
count = 5

path = solve_ivp(lambda t, y: y - t**2 + 1, (0, count * h), [y0], rtol=1e-10, atol=1e-12)
print("RESULT:", round(float(path.y[0, -1]), 3))

y0 = 0.5
h = 0.2
count = 5


def f(t, y):
    return y - t**2 + 1


y = [y0]
for n in range(count):
    t = n * h
    k1 = f(t, y[n])
    k2 = f(t + h / 2, y[n] + h / 2 * k1)
    k3 = f(t + h / 2, y[n] + h / 2 * k2)
    k4 = f(t + h, y[n] + h * k3)
    y.append(y[n] + h / 6 * (k1 + 2 * k2 + 2 * k3 + k4))

print("RESULT:", round(y[-1], 3))

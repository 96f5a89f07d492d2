x0 = 2
rounds = 4


def f(x):
    return x**3 - 2 * x - 5


def df(x):
    return 3 * x**2 - 2


x = [x0]
for n in range(rounds):
    x.append(x[n] - f(x[n]) / df(x[n]))

print("RESULT:", round(x[-1], 8))

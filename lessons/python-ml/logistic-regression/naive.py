import math

x = [1, 2, 3, 4, 5, 6]  # months of practice
y = [0, 0, 1, 0, 1, 1]  # 1 is a pass

if len(x) != len(y) or set(y) != {0, 1}:
    raise ValueError("give a 0 or a 1 for each x, with at least one of each")
n = len(x)
passed = [x[i] for i in range(n) if y[i] == 1]
failed = [x[i] for i in range(n) if y[i] == 0]
if max(failed) <= min(passed) or max(passed) <= min(failed):
    raise ValueError("passes and fails must overlap, or no curve is best")

b0 = 0
b1 = 0
for step in range(1, 31):
    z = [b0 + b1 * months for months in x]
    if max(z) > 700 or min(z) < -700:
        raise ValueError("some probabilities are too near 0 or 1")
    p = [1 / (1 + math.exp(-score)) for score in z]
    r = [y[i] - p[i] for i in range(n)]
    w = [p[i] * (1 - p[i]) for i in range(n)]
    centre = sum(w[i] * x[i] for i in range(n)) / sum(w)
    dx = [months - centre for months in x]
    pull = sum(dx[i] * r[i] for i in range(n))
    spread = sum(w[i] * dx[i] ** 2 for i in range(n))
    change1 = pull / spread
    change0 = sum(r) / sum(w) - change1 * centre
    b0 = b0 + change0
    b1 = b1 + change1
    if max(abs(change0 + change1 * months) for months in x) < 1e-5:
        print("settled at step", step)
        break
else:
    raise ValueError("the curve has not settled after 30 steps")

print("RESULT:", (round(b0, 4), round(b1, 4)))

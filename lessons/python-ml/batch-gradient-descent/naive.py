x = [0, 1, 2, 3]  # extra toppings
y = [6, 7, 10, 11]  # price in pounds
rate = 0.2
n_steps = 6
start_w = 0
start_b = 0
loss = "half-mse"

n = len(x)
if len(y) != n:
    raise ValueError("give a y for each x")
if n * n_steps > 12000:
    raise ValueError(f"with this much data, take at most {12000 // n} steps")

factor = 1 if loss in ("half-mse", "half-sse") else 2  # a half cancels the 2
count = n if loss in ("half-mse", "mse") else 1  # a mean divides by n
limit = 1e9 * max(abs(value) for value in [*y, start_w, start_b])

w = start_w
b = start_b
path = [(w, b)]
for _ in range(n_steps):
    errors = [w * x[i] + b - y[i] for i in range(n)]
    gradient_w = factor * sum(errors[i] * x[i] for i in range(n)) / count
    gradient_b = factor * sum(errors[i] for i in range(n)) / count
    w = w - rate * gradient_w
    b = b - rate * gradient_b
    path.append((w, b))
    if abs(w) + abs(b) > limit:
        raise ValueError("the steps are running away: lower the rate")

print("RESULT:", (round(w, 4), round(b, 4)))

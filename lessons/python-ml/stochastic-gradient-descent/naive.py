x = [2, 0, 3, 1]  # extra toppings
y = [10, 6, 11, 7]  # price in pounds
rate = 0.2
epochs = 2
start_w = 0
start_b = 0
loss = "half-mse"

n = len(x)
if len(y) != n:
    raise ValueError("give a y for each x")
if n * epochs > 2000:
    raise ValueError(f"with this much data, the most epochs that can be shown is {2000 // n}")

limit = 1e8 * max(abs(value) for value in [*y, start_w, start_b])

w = start_w
b = start_b
for _ in range(epochs):
    for i in range(n):
        error = w * x[i] + b - y[i]
        gradient_b = error if loss == "half-mse" else 2 * error
        gradient_w = gradient_b * x[i]
        w = w - rate * gradient_w
        b = b - rate * gradient_b
        if abs(w) + abs(b) > limit:
            raise ValueError("the steps are running away: lower the rate")

print("RESULT:", (round(w, 4), round(b, 4)))

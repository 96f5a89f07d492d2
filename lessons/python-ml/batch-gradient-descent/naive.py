x = [0, 1, 2, 3]  # extra toppings
y = [6, 7, 10, 11]  # price in pounds
rate = 0.2
n_steps = 6

if len(x) != len(y) or len(set(x)) < 2:
    raise ValueError("give a y for each x, and at least two different x")
if rate <= 0 or n_steps not in range(1, 201):
    raise ValueError("give a rate above 0, and from 1 to 200 whole steps")

n = len(x)
w = 0
b = 0
path = [(w, b)]
for _ in range(n_steps):
    errors = [w * x[i] + b - y[i] for i in range(n)]
    gradient_w = sum(errors[i] * x[i] for i in range(n)) / n
    gradient_b = sum(errors[i] for i in range(n)) / n
    w = w - rate * gradient_w
    b = b - rate * gradient_b
    path.append((w, b))
    if abs(w) + abs(b) > 1e9 * max(abs(price) for price in y):
        raise ValueError("the steps are running away: lower the rate")

print("RESULT:", (round(w, 4), round(b, 4)))

x = [2, 0, 3, 1]  # extra toppings
y = [10, 6, 11, 7]  # price in pounds
rate = 0.2
epochs = 2

if len(x) != len(y) or len(set(x)) < 2:
    raise ValueError("give a y for each x, and at least two different x")
if rate <= 0 or epochs not in range(1, 51):
    raise ValueError("give a rate above 0, and from 1 to 50 whole epochs")

n = len(x)
w = 0
b = 0
path = [(w, b)]
for _ in range(epochs):
    for i in range(n):
        error = w * x[i] + b - y[i]
        w = w - rate * error * x[i]
        b = b - rate * error
        path.append((w, b))
        if abs(w) + abs(b) > 1e8 * max(map(abs, y)):
            raise ValueError("the steps are running away: lower the rate")

print("RESULT:", (round(w, 4), round(b, 4)))

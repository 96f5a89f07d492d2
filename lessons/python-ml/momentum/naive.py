x = [0, 1, 2, 3]  # months since the puppy came home
y = [4, 5, 5, 7]  # its mass in kg
rate = 0.1
beta = 0.7
repeats = 15

if len(x) != len(y) or len(set(x)) < 2:
    raise ValueError("give a mass for each of two or more different months")
if rate <= 0 or not 0 <= beta < 1:
    raise ValueError("use a rate above 0, and a momentum from 0 to under 1")
if repeats not in range(2, 101):
    raise ValueError("take 2 to 100 steps: momentum starts on the second")

n = len(x)
w = b = 0
velocity_w = velocity_b = 0
path = [(w, b)]
for _ in range(repeats):
    errors = [w * x[i] + b - y[i] for i in range(n)]
    gradient_w = sum(errors[i] * x[i] for i in range(n)) / n
    gradient_b = sum(errors) / n

    velocity_w = beta * velocity_w - rate * gradient_w
    velocity_b = beta * velocity_b - rate * gradient_b

    w = w + velocity_w
    b = b + velocity_b
    path.append((w, b))
    if max(map(abs, errors)) > 1e5 * max(map(abs, y)):
        raise ValueError("the steps are running away: lower the learning rate")

print("RESULT:", (round(w, 4), round(b, 4)))

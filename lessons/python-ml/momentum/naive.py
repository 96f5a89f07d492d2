x = [0, 1, 2, 3]  # months since the puppy came home
y = [4, 5, 5, 7]  # its mass in kg
rate = 0.1
beta = 0.7
repeats = 15
start_w = 0
start_b = 0
loss = "half-mse"  # half the mean squared error

if len(x) != len(y):
    raise ValueError("each case needs both an x and a y")
if rate <= 0 or not 0 <= beta < 1:
    raise ValueError("use a rate above 0, and a momentum from 0 to under 1")
if repeats * len(x) > 30_000:
    raise ValueError("cases times steps may be at most 30,000: take fewer steps")

n = len(x)
divisor = {"half-mse": n, "mse": n / 2, "half-sse": 1, "sse": 1 / 2}[loss]


def gradients(w, b):
    errors = [w * value + b - target for value, target in zip(x, y)]
    slope_w = sum(error * value for error, value in zip(errors, x)) / divisor
    slope_b = sum(errors) / divisor
    return slope_w, slope_b


w, b = start_w, start_b
velocity_w = velocity_b = 0
path = [(w, b)]
for _ in range(repeats):
    gradient_w, gradient_b = gradients(w, b)

    velocity_w = beta * velocity_w - rate * gradient_w
    velocity_b = beta * velocity_b - rate * gradient_b

    w = w + velocity_w
    b = b + velocity_b
    path.append((w, b))
    if abs(w) + abs(b) > 1e5 * sum(map(abs, path[0] + path[1])):
        raise ValueError("the steps are running away: lower the learning rate")

print("RESULT:", (round(w, 4), round(b, 4)))

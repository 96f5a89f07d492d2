import math

x1 = [1, 4, 2, 5, 3]  # posters put up in the week
x2 = [1, 2, 3, 4, 5]  # radio adverts
y = [13, 19, 19, 23, 26]  # bicycles sold
alpha = 3
cost = "half-mean"  # of the squared errors

n = len(y)
if len(x1) != n or len(x2) != n:
    raise ValueError("each case needs a value of every feature, and a y")
if len(set(x1)) < 2 or alpha <= 0:
    raise ValueError("the first feature must vary, and alpha must be above 0")

mean_1, mean_2, mean_y = sum(x1) / n, sum(x2) / n, sum(y) / n
s11 = sum((x1[i] - mean_1) ** 2 for i in range(n))
s22 = sum((x2[i] - mean_2) ** 2 for i in range(n))
s12 = sum((x1[i] - mean_1) * (x2[i] - mean_2) for i in range(n))
s1y = sum((x1[i] - mean_1) * (y[i] - mean_y) for i in range(n))
s2y = sum((x2[i] - mean_2) * (y[i] - mean_y) for i in range(n))
if len(set(x2)) > 1 and s12**2 > 0.98 * s11 * s22:
    raise ValueError("the features are so alike that the slopes would crawl")

factor = {"half-mean": n, "mean": n / 2, "half-sum": 1, "sum": 1 / 2}[cost]
threshold = factor * alpha
w1 = w2 = 0
path = [(w1, w2)]
while len(path) < 2 or math.dist(*path[-2:]) > 1e-10 * math.hypot(w1, w2):
    pull_1 = s1y - s12 * w2
    left_1 = math.copysign(max(abs(pull_1) - threshold, 0), pull_1)
    w1 = left_1 / s11
    pull_2 = s2y - s12 * w1
    left_2 = math.copysign(max(abs(pull_2) - threshold, 0), pull_2)
    w2 = left_2 / s22 if s22 else 0
    path.append((w1, w2))

b = mean_y - w1 * mean_1 - w2 * mean_2
print("RESULT:", [round(value, 4) for value in (w1, w2, b)])

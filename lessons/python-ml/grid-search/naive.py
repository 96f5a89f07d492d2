x = [1, 2, 6, 4, 3, 7]  # hours of sunshine
y = [3, 7, 7, 6, 4, 11]  # ice creams sold
alphas = [0, 2, 10, 40]
k = 3

n = len(x)
if len(y) != n or not 2 <= k <= n:
    raise ValueError("give a y for each x, and from 2 to that many folds")
if not alphas or min(alphas) < 0:
    raise ValueError("give at least one alpha, and none below 0")


def ridge(xs, ys, alpha):
    if alpha == 0 and len(set(xs)) < 2:
        raise ValueError("with no penalty, each fold must leave two different x values to fit")
    mx = sum(xs) / len(xs)
    my = sum(ys) / len(ys)
    sxy = sum((a - mx) * (b - my) for a, b in zip(xs, ys))
    sxx = sum((a - mx) ** 2 for a in xs)
    slope = sxy / (sxx + alpha)
    return slope, my - slope * mx


# Where each fold starts. The first folds take the cases left over.
cuts = [fold * (n // k) + min(fold, n % k) for fold in range(k + 1)]
cv = []
for alpha in alphas:
    fold_errors = []
    for start, end in zip(cuts, cuts[1:]):
        b1, b0 = ridge(x[:start] + x[end:], y[:start] + y[end:], alpha)
        errors = [y[i] - (b0 + b1 * x[i]) for i in range(start, end)]
        mse = sum(error**2 for error in errors) / len(errors)
        fold_errors.append(mse)
    cv.append(sum(fold_errors) / k)

top = min(cv)
best = alphas[cv.index(top)]
b1, b0 = ridge(x, y, best)
result = (best, round(top, 4), round(b1, 4), round(b0, 4))
print("RESULT:", result)

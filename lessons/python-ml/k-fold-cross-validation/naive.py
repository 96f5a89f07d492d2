from statistics import linear_regression

x = [4, 5, 6, 3, 7, 8, 2]  # kilometres
y = [12, 17, 13, 13, 21, 21, 9]  # minutes
k = 3
fit = "line"

n = len(x)
if len(y) != n:
    raise ValueError("each case needs both an x and a y")
if not 2 <= k <= n:
    raise ValueError("k must be a whole number from 2 to the number of cases")

fold_errors = []
start = 0
for fold in range(k):
    size = n // k
    if fold < n % k:  # the first folds take the cases left over
        size += 1
    end = start + size
    train_x = x[:start] + x[end:]
    train_y = y[:start] + y[end:]
    if fit == "mean":
        slope, intercept = 0, sum(train_y) / len(train_y)
    elif len(set(train_x)) < 2:
        raise ValueError("each fold must leave two different x values to fit a line")
    else:
        slope, intercept = linear_regression(train_x, train_y)
    errors = [y[i] - (intercept + slope * x[i]) for i in range(start, end)]
    mse = sum(error**2 for error in errors) / size
    fold_errors.append(mse)
    start = end

cv = sum(fold_errors) / k
print("each fold:", [round(value, 4) for value in fold_errors])
print("RESULT:", round(cv, 4))

from math import isclose

ages = [1, 2, 3, 5, 7, 8]  # years
prices = [400, 360, 350, 200, 170, 140]
new_age = 4

if len(ages) != len(prices):
    raise ValueError("each case needs both an x and a y")
values = sorted(set(ages))
if len(values) < 2 or len(set(prices)) < 2:
    raise ValueError("a split needs two different values of x, and two of y")
if len(values) > 200:
    raise ValueError("give at most 200 different values of x, as more make the working too long")

splits = []
for k in range(len(values) - 1):
    threshold = (values[k] + values[k + 1]) / 2
    left = [price for age, price in zip(ages, prices) if age <= threshold]
    right = [price for age, price in zip(ages, prices) if age > threshold]
    left_mean = sum(left) / len(left)
    right_mean = sum(right) / len(right)
    left_error = sum((price - left_mean) ** 2 for price in left)
    right_error = sum((price - right_mean) ** 2 for price in right)
    error = left_error + right_error
    splits.append((error, threshold, left_mean, right_mean))

lowest = min(split[0] for split in splits)
ties = [split for split in splits if isclose(split[0], lowest)]
least, cut, younger, older = ties[0]  # the lowest threshold, in a tie

prediction = None
if new_age is not None:
    prediction = younger if new_age <= cut else older
print("RESULT:", (round(cut, 4), prediction and round(prediction, 4)))

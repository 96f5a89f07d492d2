from math import sqrt

from dalib.tables import t_critical

weights = [154, 143, 150, 159, 149, 140, 156, 151, 148]  # grams
confidence = 0.95

if len(weights) < 2:
    raise ValueError("it takes at least two values to see how much they vary")

n = len(weights)
mean = sum(weights) / n

deviations = [weight - mean for weight in weights]
squares = [deviation**2 for deviation in deviations]
sum_of_squares = sum(squares)
sd = sqrt(sum_of_squares / (n - 1))

standard_error = sd / sqrt(n)
critical = t_critical((1 - confidence) / 2, n - 1)  # the table look-up
margin = critical * standard_error
print("margin of error:", round(margin, 4))
print("RESULT:", round(standard_error, 4))

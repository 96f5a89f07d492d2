grams = [148, 155, 145, 153, 149]
taken_as = "sample"  # or "population"

n = len(grams)
if n < (2 if taken_as == "sample" else 1):
    raise ValueError("one value cannot show a sample's spread: give at least two")

mean = sum(grams) / n
deviations = [weight - mean for weight in grams]
squares = [deviation**2 for deviation in deviations]
sum_of_squares = sum(squares)

if taken_as == "sample":
    variance = sum_of_squares / (n - 1)
else:
    variance = sum_of_squares / n
sd = variance**0.5
print("RESULT:", (round(variance, 4), round(sd, 4)))

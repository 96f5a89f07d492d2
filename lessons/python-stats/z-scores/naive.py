marks = [70, 46, 62, 54, 68]
taken_as = "sample"  # or "population"

if len(set(marks)) < 2:
    raise ValueError("z-scores divide by the spread, so some values must differ")

n = len(marks)
mean = sum(marks) / n

deviations = [mark - mean for mark in marks]
squares = [deviation**2 for deviation in deviations]
if taken_as == "sample":
    variance = sum(squares) / (n - 1)
else:
    variance = sum(squares) / n
sd = variance**0.5

values = marks  # the ones to score: here, all of them
scores = []
for value in values:
    z = (value - mean) / sd
    scores.append(z)

print("RESULT:", [round(score, 4) for score in scores])

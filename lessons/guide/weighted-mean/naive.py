marks = [60, 80, 70]
credits = [30, 10, 20]

if len(marks) != len(credits) or min(credits) <= 0:
    raise ValueError("each value needs a positive weight")

points = 0
for i in range(len(marks)):
    earned = marks[i] * credits[i]
    points += earned

mean = points / sum(credits)
print("RESULT:", round(mean, 4))

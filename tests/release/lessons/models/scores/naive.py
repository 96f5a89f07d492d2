from weighting import weigh

marks = [[1, 2], [3, 4], [5, 7]]
weights = [10, 3]
bonus = 5

scores = []
for i in range(len(marks)):
    points = 0
    for j in range(len(weights)):
        part = weigh(marks[i][j], weights[j])
        points += part
    scores.append(points + bonus)

print("RESULT:", [round(score, 4) for score in scores])

import numpy as np

marks = [[1, 2], [3, 4], [5, 7]]
weights = [10, 3]
bonus = 5

scores = np.dot(marks, weights) + bonus
print("RESULT:", np.round(scores, 4).tolist())

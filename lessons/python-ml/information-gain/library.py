import numpy as np
from sklearn.tree import DecisionTreeClassifier

questions = ["Raining", "Windy", "Early start"]
answers = [  # a row for each question, a column for each day
    [0, 0, 0, 0, 0, 1, 1, 1],
    [0, 0, 0, 1, 1, 1, 1, 0],
    [1, 0, 1, 0, 1, 0, 1, 0],
]
cycled = [1, 1, 1, 1, 0, 0, 0, 0]

gains = []
for question, row in zip(questions, answers):
    X = np.reshape(row, (-1, 1))
    stump = DecisionTreeClassifier(criterion="entropy", max_depth=1)
    impurity = stump.fit(X, cycled).tree_.impurity
    print(question, impurity.round(4).tolist())  # root, no, yes
    before = impurity[0]
    gain = before - impurity[stump.apply(X)].mean()
    gains.append(gain)

print("RESULT:", [round(float(gain), 4) for gain in gains])

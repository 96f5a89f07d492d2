import numpy as np
from sklearn.tree import DecisionTreeClassifier

questions = ["Raining", "Windy", "Early start"]
answers = [  # a row for each question, a column for each day
    [0, 0, 0, 0, 0, 1, 1, 1],
    [0, 0, 0, 1, 1, 1, 1, 0],
    [1, 0, 1, 0, 1, 0, 1, 0],
]
cycled = [1, 1, 1, 1, 0, 0, 0, 0]

print("attributes:", questions)
y = np.array(cycled, dtype=str)
model = DecisionTreeClassifier(criterion="entropy")
afters, gains, ratios = [], [], []
for row in answers:
    codes = np.unique(row, return_inverse=True)[1]  # a number for each branch
    X = codes.reshape(-1, 1)
    impurity = model.fit(X, y).tree_.impurity
    print("entropies, from the root:", impurity.round(4).tolist())
    before, after = impurity[0], impurity[model.apply(X)].mean()
    gain = before - after
    split_information = model.fit(X, codes).tree_.impurity[0]
    afters.append(after)
    gains.append(gain)
    ratios.append(gain / split_information if split_information else 0)

greatest = max(gains)
print("RESULT:", [round(float(gain), 4) for gain in gains])

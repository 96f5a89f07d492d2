import math

questions = ["Raining", "Windy", "Early start"]
answers = [  # a row for each question, a column for each day
    [0, 0, 0, 0, 0, 1, 1, 1],
    [0, 0, 0, 1, 1, 1, 1, 0],
    [1, 0, 1, 0, 1, 0, 1, 0],
]
cycled = [1, 1, 1, 1, 0, 0, 0, 0]

if len(answers) != len(questions):
    raise ValueError("give one row of values for each attribute")
if any(len(row) != len(cycled) for row in answers):
    raise ValueError("each case needs a value of every attribute, and a class")

classes = sorted(set(cycled))
totals = [cycled.count(c) for c in classes]
splits = []  # for each question, the count of each class in each branch
for row in answers:
    pairs = list(zip(row, cycled))
    splits.append([[pairs.count((a, c)) for c in classes] for a in sorted(set(row))])


def entropy(group):
    shares = [count / sum(group) for count in group if count > 0]
    return -sum(p * math.log2(p) for p in shares)


n = sum(totals)
before = entropy(totals)
afters, gains = [], []
for branches in splits:
    sizes = [sum(branch) for branch in branches]
    entropies = [entropy(branch) for branch in branches]
    after = sum(size / n * h for size, h in zip(sizes, entropies))
    gain = before - after
    afters.append(after)
    gains.append(gain)

print("RESULT:", [round(gain, 4) for gain in gains])

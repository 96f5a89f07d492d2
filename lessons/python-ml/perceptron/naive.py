x1 = [4, 0, 3, 1]  # links in each email
x2 = [3, 0, 2, 2]  # mentions of people you know
y = [1, -1, 1, -1]  # 1 is spam, -1 is genuine
epochs = 3
rate = 1
start = [0, 0]
start_b = 0
zero = "mistake"  # how to read a score of exactly 0

columns = [x1, x2]
features = len(columns)
if any(len(column) != len(y) for column in columns):
    raise ValueError("each case needs a value of every feature, and a label")
if not (set(y) <= {-1, 1} or set(y) <= {0, 1}):
    raise ValueError("use the labels 1 and -1, or 1 and 0")
if any(start) and len(start) != features:
    raise ValueError("give one starting weight for each feature")
if epochs * len(y) > 6000:
    raise ValueError("cases times epochs may be at most 6,000: use fewer epochs")

signs = [1 if label == 1 else -1 for label in y]
zero_side = {"mistake": 0, "positive": 1, "negative": -1}[zero]
w = start if any(start) else [0] * features
b = start_b
for epoch in range(1, epochs + 1):
    mistakes = 0
    for *x, sign in zip(*columns, signs):
        score = sum(w[j] * x[j] for j in range(features)) + b
        wrong = sign * score < 0 or (score == 0 and sign != zero_side)
        if wrong:
            w = [w[j] + rate * sign * x[j] for j in range(features)]
            b = b + rate * sign
            mistakes += 1
    print("epoch", epoch, "mistakes:", mistakes)

print("RESULT:", [round(float(weight), 4) for weight in [*w, b]])

truth = [0, 1, 0, 0, 0, 1, 0, 0, 1, 0]  # 1 is a cracked egg
predicted = [0, 1, 1, 0, 0, 0, 0, 1, 1, 0]
positive = 1

if len(truth) != len(predicted):
    raise ValueError("each case needs both an actual and a predicted label")
if len({isinstance(label, str) for label in truth + predicted}) > 1:
    raise ValueError("write both lists in words, or both in numbers")
if positive not in truth + predicted:
    raise ValueError(f"no label is {positive}: say which label is the positive one")

counts = [[0, 0], [0, 0]]
for actual, guess in zip(truth, predicted):
    row = int(actual == positive)
    column = int(guess == positive)
    counts[row][column] += 1

tn, fp = counts[0]
fn, tp = counts[1]
n = tn + fp + fn + tp
accuracy = (tn + tp) / n
error_rate = (fp + fn) / n

# A share of no cases at all is undefined.
precision = tp / (tp + fp) if tp + fp else None
recall = tp / (tp + fn) if tp + fn else None
specificity = tn / (tn + fp) if tn + fp else None
npv = tn / (tn + fn) if tn + fn else None
f1 = 2 * tp / (2 * tp + fp + fn) if tp + fp + fn else None
print("RESULT:", (counts, round(accuracy, 4)))

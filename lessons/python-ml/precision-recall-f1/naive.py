truth = [1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0]  # 1 is a fraud
flagged = [1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0]
positive = 1

if len(truth) != len(flagged):
    raise ValueError("each case needs both an actual and a predicted label")
if len({isinstance(label, str) for label in truth + flagged}) > 1:
    raise ValueError("write both lists in words, or both in numbers")
if positive not in truth + flagged:
    raise ValueError(f"no label is {positive}: say which label is the positive one")

pairs = [(actual == positive, guess == positive) for actual, guess in zip(truth, flagged)]
tp = pairs.count((True, True))  # caught
fp = pairs.count((False, True))  # false alarms
fn = pairs.count((True, False))  # missed
tn = pairs.count((False, False))

# A share of no cases at all is undefined.
precision = tp / (tp + fp) if tp + fp else None
recall = tp / (tp + fn) if tp + fn else None
if precision and recall:
    f1 = 2 * precision * recall / (precision + recall)
else:
    f1 = 0.0

accuracy = (tp + tn) / (tp + fp + fn + tn) if tn is not None else None
specificity = tn / (tn + fp) if tn is not None and tn + fp else None
print("RESULT:", tuple(score and round(score, 4) for score in (precision, recall, f1)))

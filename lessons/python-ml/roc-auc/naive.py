from bisect import bisect_left

scores = [0.9, 0.8, 0.7, 0.6, 0.6, 0.4, 0.3, 0.2, 0.1]
truth = [1, 1, 0, 1, 0, 0, 1, 0, 0]  # 1 means that it rained
positive = 1

if len(scores) != len(truth) or len(set(truth)) != 2:
    raise ValueError("give a label for each score, with exactly two different labels in all")
if positive not in truth:
    raise ValueError(f"no label is {positive}: say which label is the positive one")

positives = sorted(score for score, label in zip(scores, truth) if label == positive)
negatives = sorted(score for score, label in zip(scores, truth) if label != positive)
n1 = len(positives)
n0 = len(negatives)

# Lower the threshold through each different score.
fprs, tprs = [0], [0]
tp = fp = wins = ties = 0
for threshold in sorted(set(scores), reverse=True):
    new_tp = n1 - bisect_left(positives, threshold) - tp
    new_fp = n0 - bisect_left(negatives, threshold) - fp
    wins += tp * new_fp  # every positive so far outscores these negatives
    ties += new_tp * new_fp
    tp += new_tp
    fp += new_fp
    fprs.append(fp / n0)
    tprs.append(tp / n1)

auc = (wins + ties / 2) / (n1 * n0)
print("RESULT:", round(auc, 4))

from bisect import bisect_left

scores = [9, 8, 7, 6, 5, 4, 3, 2]
useful = [1, 0, 1, 0, 1, 1, 0, 0]  # 1 is a page worth reading
positive = 1
total = None  # all the relevant items, if the list misses some

if len(scores) != len(useful) or len(set(useful)) > 2:
    raise ValueError("give a label for each score, with at most two different labels in all")
if positive not in useful:
    raise ValueError(f"no label is {positive}: say which label marks a relevant item")

ordered = sorted(scores)
hits = sorted(score for score, label in zip(scores, useful) if label == positive)
relevant = total or len(hits)
if relevant < len(hits):
    raise ValueError("the list holds more relevant items than the total that was given")

ap = 0
last_recall = 0
for threshold in sorted(set(scores), reverse=True):
    shown = len(ordered) - bisect_left(ordered, threshold)
    found = len(hits) - bisect_left(hits, threshold)
    precision = found / shown
    recall = found / relevant
    gain = recall - last_recall
    ap += gain * precision
    last_recall = recall

print("RESULT:", round(ap, 4))

import math

x = [1, 2, 3, 4, 5, 6]  # months of practice
y = [0, 0, 1, 0, 1, 1]  # 1 is a pass
positive = 1
new_x = None  # a value to predict at

if len(x) != len(y) or len(set(y)) != 2:
    raise ValueError("give an outcome for each x, with exactly two different outcomes in all")
if positive not in y:
    raise ValueError(f"no outcome is {positive}: say which outcome is the positive one")
n = len(x)
outcomes = [int(label == positive) for label in y]
ones = [value for value, outcome in zip(x, outcomes) if outcome]
zeros = [value for value, outcome in zip(x, outcomes) if not outcome]
if max(zeros) <= min(ones) or max(ones) <= min(zeros):
    raise ValueError("a cut-off in x separates the two outcomes, so no finite slope is best")

b0 = 0
b1 = 0
for step in range(1, 31):
    ends = [b0 + b1 * min(x), b0 + b1 * max(x)]
    if max(ends) > 700 or min(ends) < -700:
        raise ValueError("some probabilities are too near 0 or 1")
    p = [1 / (1 + math.exp(-b0 - b1 * value)) for value in x]
    r = [outcome - chance for outcome, chance in zip(outcomes, p)]
    w = [chance * (1 - chance) for chance in p]
    centre = math.sumprod(w, x) / sum(w)
    dx = [value - centre for value in x]
    pull = math.sumprod(dx, r)
    spread = math.sumprod(w, [d**2 for d in dx])
    change1 = pull / spread
    change0 = sum(r) / sum(w) - change1 * centre
    b0 = b0 + change0
    b1 = b1 + change1
    if max(abs(change0 + change1 * end) for end in (min(x), max(x))) < 1e-5:
        print("settled at step", step)
        break
else:
    raise ValueError("the curve has not settled after 30 steps")

new_z = b0 + b1 * new_x if new_x is not None else None
if new_z is not None and abs(new_z) > 700:
    raise ValueError("the predicted probability is too near 0 or 1")
new_p = 1 / (1 + math.exp(-new_z)) if new_z is not None else None
print("RESULT:", (round(b0, 4), round(b1, 4)))

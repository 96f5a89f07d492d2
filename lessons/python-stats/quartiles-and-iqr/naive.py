days = [9, 4, 35, 12, 2, 16, 8, 11]
rule = "linear"  # or "n+1", "halves" or "hinges"

if len(days) < 2:
    raise ValueError("one value cannot show spread: give at least two")
if len(days) == 2 and rule == "n+1":
    raise ValueError("the rule p(n + 1) needs at least three values")

ordered = sorted(days)
n = len(ordered)
half = (n + 1) // 2 if rule == "hinges" else n // 2  # hinges keep a middle value

quartiles = []
for p in [0.25, 0.5, 0.75]:
    if rule == "linear":
        position = 1 + p * (n - 1)
    elif rule == "n+1":
        position = p * (n + 1)
    else:
        middle = (half + 1) / 2  # the middle of the lower half
        position = {0.25: middle, 0.5: (n + 1) / 2, 0.75: n + 1 - middle}[p]
    whole = int(position)
    part = position - whole
    below = ordered[whole - 1]  # positions count from 1, but Python from 0
    above = ordered[min(whole, n - 1)]  # the next value, if there is one
    quartile = below + part * (above - below)
    quartiles.append(quartile)

q1, median, q3 = quartiles
iqr = q3 - q1
print("RESULT:", (round(q1, 4), round(q3, 4), round(iqr, 4)))

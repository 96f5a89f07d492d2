sales = [20, 29, 23, 26, 32, 29, 38, 35]  # cups of soup each day
window = 3
placing = "trailing"  # or "centred"

if not isinstance(window, int) or not 1 <= window <= len(sales):
    raise ValueError("the window must be 1 or more whole periods, and fit in the series")
if placing == "centred" and window % 2 == 0 and window == len(sales):
    raise ValueError("centring an even window takes one more value than it holds")

trailing = [None] * len(sales)  # None stays where there is no full window
for day in range(window - 1, len(sales)):
    start = day - window + 1
    recent = sales[start : day + 1]
    average = sum(recent) / len(recent)
    trailing[day] = average

averages = trailing
if placing == "centred":
    middles = trailing[window - 1 :]
    if window % 2 == 0:  # there is no middle day, so average each two neighbours
        middles = [(a + b) / 2 for a, b in zip(middles, middles[1:])]
    gap = [None] * (window // 2)
    averages = gap + middles + gap

print("RESULT:", [None if a is None else round(a, 4) for a in averages])

from bisect import bisect_left
from collections import Counter

months = [2, 3, 5, 5, 5, 8, 9, 10, 11, 12]  # how long each was watched
punctured = [1, 0, 1, 1, 0, 1, 0, 1, 0, 0]  # 1: a puncture, 0: still sound
at_time = None  # a time at which to read the curve, if any

if len(months) != len(punctured):
    raise ValueError("each record needs both a time and a 1 or 0")
if not set(punctured) <= {0, 1}:
    raise ValueError("write 1 for an event and 0 for a censored time")
if min(months) < 0:
    raise ValueError("a time cannot be negative")

ordered = sorted(months)
last = max(months)
tally = dict(Counter(t for t, flag in zip(months, punctured) if flag == 1))

# A row holds an event time, the number at risk then, and the number of events.
rows = [(t, len(ordered) - bisect_left(ordered, t), tally[t]) for t in sorted(tally)]
if not rows:
    raise ValueError("with no event at all, the curve just stays at 1")

survival = 1
survivals = []
for time, at_risk, events in rows:
    share = (at_risk - events) / at_risk
    survival = survival * share
    survivals.append(survival)
    print(time, at_risk, events, round(survival, 4))
curve = [(row[0], s) for row, s in zip(rows, survivals)]

survival_at = None  # past the last record it is unknown, unless nothing survives
if at_time is not None and (at_time <= last or survival == 0):
    survival_at = min([1] + [s for t, s in curve if t <= at_time])

print("RESULT:", [(float(t), round(s, 4)) for t, s in curve])

"""A small lesson with a story, an option and a second form."""

NAIVE = """\
loaves = [1, 2, 6]  # from the bakery
side = "above"
target = 2

if len(loaves) < 2:
    raise ValueError("give at least two values")

total = 0
for value in loaves:
    total += value
n = len(loaves)
mean = total / n
gap = mean - target if side == "above" else target - mean
share = gap / mean
print("RESULT:", round(gap, 4))
"""
LIBRARY = """\
import statistics

loaves = [1, 2, 6]  # from the bakery
side = "above"
target = 2

mean = statistics.fmean(loaves)
gap = {"above": 1, "below": -1}[side] * (mean - target)
print("RESULT:", round(gap, 4))
"""
FRONT = """\
purpose: Finds how far a mean is from a target.
choose: Describe data > One variable
story: [loaf, loaves, bakery]
symbols: {loaves: x}
fields:
  loaves: Values
  side: {label: Side, choices: {above: Over the target, below: Under the target}}
  target: {label: Target, default: true}
answers:
  gap: The gap {{ side }} {{ target }}
  mean: Mean
vary:
  loaves: "[rng.randint(1, 20) for _ in range(rng.randint(2, 7))]"
forms:
  data: Raw data
  summary:
    title: A total
    without: [loaves]
    with: |
      total = 12
      n = 4
    fields:
      total: Total
      n: {label: Count, kind: whole, min: 1}
    vary:
      total: rng.randint(1, 90)
      n: rng.randint(1, 9)
    library: |
      loaves = [total] + [0] * (n - 1)
"""
BODY = """\
The bakery sold {{ loaves }} loaves.

::: let
biggest = max(loaves)
:::

::: figure The values.
if: form == "data"
data: {value: loaves}
mark: tick
encoding:
  x: {field: value, title: "{{ heading('loaves', 'Value', 'Loaves') }}"}
:::

## By hand

::: if form == "data"
{{ table("loaves") }}

[No value is above {{ biggest }}.]{always: max(loaves) <= biggest}
:::

{{ work("mean", "gap") }}

[That is a day at the bakery.]{if: example}

::: conclusion
The mean of {{ heading("loaves", "the values") }} is {{ mean }}.
:::

## Why your answer may differ

::: mistake naive.py: Dividing by one too many
- total / n
+ total / (n + 1)

Count again.
:::

::: mistake naive.py: Starting the sum at 1
- total = 0
+ total = 1

Start at 0.
:::
"""


def solvable(project, name="a"):
    return project.lesson(name, naive=NAIVE, library=LIBRARY, front=FRONT, body=BODY)

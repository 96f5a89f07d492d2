from statistics import mean, median

from dalib.tables import f_critical, f_tail

groups = [[48, 49, 50, 53], [44, 47, 51, 58]]
centre = "mean"
alpha = 0.05

if len(groups) < 2 or min(len(group) for group in groups) < 2:
    raise ValueError("give at least two groups, of at least two values each")

centres = [mean(group) if centre == "mean" else median(group) for group in groups]
distances = []
for group, middle in zip(groups, centres):
    distances.append([abs(value - middle) for value in group])

# From here on it is a one-way ANOVA of the distances.
k = len(groups)
n = sum(len(row) for row in distances)
total = sum(sum(row) for row in distances)
grand_mean = total / n
ss_between = 0
ss_within = 0
for row in distances:
    row_mean = mean(row)
    between = len(row) * (row_mean - grand_mean) ** 2
    within = sum((z - row_mean) ** 2 for z in row)
    ss_between += between
    ss_within += within
if ss_within <= 1e-18 * total**2:  # zero, but for rounding
    raise ValueError("each group's distances are all equal, so W is undefined")

df_between = k - 1
df_within = n - k
ms_between = ss_between / df_between
ms_within = ss_within / df_within
w = ms_between / ms_within
p_value = f_tail(w, df_between, df_within)
critical = f_critical(alpha, df_between, df_within)
print("RESULT:", (round(w, 4), round(p_value, 4)))

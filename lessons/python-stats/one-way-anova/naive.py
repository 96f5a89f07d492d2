from dalib.tables import f_critical, f_tail

groups = [[5, 7, 9], [8, 9, 13], [11, 13, 15]]
alpha = 0.05

if len(groups) < 2 or not all(groups):
    raise ValueError("give at least two groups, none of them empty")
if all(len(set(group)) == 1 for group in groups):
    raise ValueError("nothing varies within any group, so F is undefined")

sizes = [len(group) for group in groups]
means = [sum(group) / len(group) for group in groups]
withins = [sum((value - mean) ** 2 for value in group) for group, mean in zip(groups, means)]

k = len(sizes)
n = sum(sizes)
grand_mean = sum(size * mean for size, mean in zip(sizes, means)) / n
betweens = [size * (mean - grand_mean) ** 2 for size, mean in zip(sizes, means)]
ss_between = sum(betweens)
ss_within = sum(withins)
if n <= k or ss_within == 0:
    raise ValueError("F needs more values than groups, and some spread within a group")

df_between = k - 1
df_within = n - k
ms_between = ss_between / df_between
ms_within = ss_within / df_within
f = ms_between / ms_within
p_value = f_tail(f, df_between, df_within)
critical = f_critical(alpha, df_between, df_within)
print("RESULT:", (round(f, 4), round(p_value, 4)))

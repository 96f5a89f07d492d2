from itertools import product
from statistics import mean

from dalib.tables import f_critical, f_tail

light = ["shade", "shade", "shade", "shade", "sun", "sun", "sun", "sun"]
water = ["dry", "dry", "wet", "wet", "dry", "dry", "wet", "wet"]
growth = [4, 6, 6, 8, 7, 9, 15, 17]
alpha = 0.05

if not len(light) == len(water) == len(growth):
    raise ValueError("each case needs a level of both factors, and a response")
rows, columns = list(dict.fromkeys(light)), list(dict.fromkeys(water))
a, b = len(rows), len(columns)
r = len(growth) // (a * b or 1)  # values in each cell
if min(a, b) < 2 or r == 0:
    raise ValueError("each factor needs two or more levels, with a value for every combination")

cells = {cell: [] for cell in product(rows, columns)}
for row, column, value in zip(light, water, growth):
    cells[row, column].append(value)
if any(len(cell) != r for cell in cells.values()):
    raise ValueError("every combination of levels needs the same number of values")

grand_mean = mean(growth)
row_means = {i: mean(mean(cells[i, j]) for j in columns) for i in rows}
column_means = {j: mean(mean(cells[i, j]) for i in rows) for j in columns}

ss_rows = ss_columns = ss_both = ss_within = 0
for (row, column), cell in cells.items():
    cell_mean = mean(cell)
    row_effect = row_means[row] - grand_mean
    column_effect = column_means[column] - grand_mean
    interaction = cell_mean - (grand_mean + row_effect + column_effect)
    error = sum((value - cell_mean) ** 2 for value in cell)
    ss_rows += r * row_effect**2
    ss_columns += r * column_effect**2
    ss_both += r * interaction**2
    ss_within += error

sums = [ss_rows, ss_columns]
dfs = [a - 1, b - 1]
if r > 1:
    sums.append(ss_both)
    dfs.append((a - 1) * (b - 1))
    ss_error = ss_within
    df_error = a * b * (r - 1)
else:  # the interaction has to serve as the error
    ss_error = ss_both + ss_within
    df_error = a * b * r - a - b + 1
if ss_error <= 1e-20 * sum(sums):  # zero, but for rounding
    raise ValueError("no variation is left for the error, so F is undefined")

ms_error = ss_error / df_error
fs = [ss / df / ms_error for ss, df in zip(sums, dfs)]
p_values = [f_tail(f, df, df_error) for f, df in zip(fs, dfs)]
criticals = [f_critical(alpha, df, df_error) for df in dfs]
print("RESULT:", ([round(f, 4) for f in fs], [round(p, 4) for p in p_values]))

from dalib.tables import chi_square_critical, chi_square_tail

counts = [[18, 15, 7], [12, 35, 13]]
question = "independence"  # homogeneity has the same arithmetic
correction = "none"
alpha = 0.05

r = len(counts)
if r < 2 or any(len(row) != len(counts[0]) or len(row) < 2 for row in counts):
    raise ValueError("give a full table, of at least two rows and two columns")
if any(count < 0 or count % 1 for row in counts for count in row):
    raise ValueError("counts must be whole numbers, and not negative")

c = len(counts[0])
row_totals = [sum(row) for row in counts]
column_totals = [sum(row[j] for row in counts) for j in range(c)]
n = sum(row_totals)
if 0 in row_totals or 0 in column_totals:
    raise ValueError("a row or column holds only zeros: leave it out")

yates = correction == "yates" and r == c == 2
chi_square = 0
for i in range(r):
    for j in range(c):
        expected = row_totals[i] * column_totals[j] / n
        gap = counts[i][j] - expected
        if yates:
            gap = max(0, abs(gap) - 0.5)
        term = gap**2 / expected
        chi_square += term

df = (r - 1) * (c - 1)
p_value = chi_square_tail(chi_square, df)
critical = chi_square_critical(alpha, df)
print("RESULT:", (round(chi_square, 4), df, round(p_value, 4)))

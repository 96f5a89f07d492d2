from fractions import Fraction

rows = [[2, 1, -1, 8], [3, 5, 2, 1], [1, 1, 2, -3]]

a = [[Fraction(entry) for entry in row] for row in rows]
n = len(a)
for k in range(n):
    if a[k][k] == 0:
        raise ValueError("a pivot is 0: swap two rows")
    for i in range(k + 1, n):
        m = a[i][k] / a[k][k]
        for j in range(k, n + 1):
            a[i][j] -= m * a[k][j]

x = [0] * n
for i in reversed(range(n)):
    x[i] = (a[i][n] - sum(a[i][j] * x[j] for j in range(i + 1, n))) / a[i][i]

print("RESULT:", [round(float(value), 4) for value in x])

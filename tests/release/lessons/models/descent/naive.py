x = [1, 2, 3]
y = [3, 2, 7]


def best_slope(x, y):
    total = sum(x[i] * y[i] for i in range(len(x)))
    return total / sum(value**2 for value in x)


class Line:
    def __init__(self):
        self.w = 0

    def improve(self, best):
        self.w = (self.w + best) / 2


total = sum(y)
best = best_slope(x, y)
line = Line()
for _ in range(3):
    line.improve(best)

print("Total height:", total)
print("RESULT:", round(line.w, 4))

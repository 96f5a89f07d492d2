first = "kitten"
second = "sitting"

D = [[i + j for j in range(len(second) + 1)] for i in range(len(first) + 1)]
for i in range(1, len(first) + 1):
    for j in range(1, len(second) + 1):
        cost = 0 if first[i - 1] == second[j - 1] else 1
        D[i][j] = min(D[i - 1][j] + 1, D[i][j - 1] + 1, D[i - 1][j - 1] + cost)

print("RESULT:", D[-1][-1])

import math

fruit = [[5, 8], [6, 9], [5, 10], [7, 7], [8, 8], [9, 7]]  # width, height
kinds = ["lemon", "lemon", "lemon", "orange", "orange", "orange"]
new = [6, 7]
k = 3

n = len(fruit)
if len(kinds) != n or any(len(row) != 2 for row in fruit + [new]):
    raise ValueError("each fruit needs two sizes, and each known fruit a kind")
if k not in range(1, n + 1):
    raise ValueError(f"k must be a whole number from 1 to {n}")

ranked = []
for i in range(n):
    across = fruit[i][0] - new[0]
    up = fruit[i][1] - new[1]
    squared = across**2 + up**2
    ranked.append((squared, kinds[i]))
ranked.sort()

if k < n and math.isclose(ranked[k - 1][0], ranked[k][0]):
    raise ValueError("two fruit tie for the last place in the vote: change k")

voters = [kind for _, kind in ranked[:k]]
candidates = sorted(set(voters))  # on a tied vote, max keeps the first
winner = max(candidates, key=voters.count)
votes = voters.count(winner)
share = votes / k
print("RESULT:", (winner, round(share, 4)))

from scipy import stats

prizes = [0, 2, 10, 30]
chances = [0.6, 0.25, 0.1, 0.05]

merged = dict.fromkeys(prizes, 0)
for x, p in zip(prizes, chances):
    merged[x] += p

variable = stats.rv_discrete(values=(list(merged), list(merged.values())))
expected, variance = variable.stats(moments="mv")
sd, mean_square = variable.std(), variable.moment(2)
print("standard deviation:", round(sd, 4))
print("RESULT:", (round(float(expected), 4), round(float(variance), 4)))

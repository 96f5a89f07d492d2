from scipy import stats

prizes = [0, 2, 10, 30]
chances = [0.6, 0.25, 0.1, 0.05]

wheel = stats.rv_discrete(values=(prizes, chances))
expected, variance = wheel.stats(moments="mv")
sd = wheel.std()
print("standard deviation:", round(sd, 4))
print("RESULT:", (round(float(expected), 4), round(float(variance), 4)))

from scipy import stats

white = 6
plants = 10
claimed = 0.3

chances = stats.binom.pmf(range(plants + 1), plants, claimed)
observed = chances[white]
print("chance of this count:", round(observed, 4))

result = stats.binomtest(white, plants, p=claimed)
print("RESULT:", round(float(result.pvalue), 4))

from scipy import stats

n = 5  # seeds sown
p = 0.6  # the chance that each one sprouts
k = 3  # seedlings wanted

seedlings = stats.binom(n, p)
chances = seedlings.pmf(range(n + 1))
mean, sd = seedlings.mean(), seedlings.std()
print("chances:", chances.round(4).tolist())
print(f"mean: {mean:g}, sd: {sd:.4f}")

exactly = seedlings.pmf(k)
at_least = seedlings.sf(k - 1)
print("RESULT:", (round(float(exactly), 4), round(float(at_least), 4)))

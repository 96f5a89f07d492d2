from scipy import stats

n = 5  # seeds sown
p = 0.6  # the chance that each one sprouts
k = 3  # seedlings wanted

count = stats.binom(n, p)
mean, variance, sd = count.mean(), count.var(), count.std()
print("chances:", count.pmf(range(n + 1)).round(4))
print(f"mean: {mean:g}, sd: {sd:.4f}")

if k is None:
    print("RESULT:", (round(float(mean), 4), round(float(sd), 4)))
else:
    exactly = count.pmf(k)
    fewer, at_most = count.cdf([k - 1, k])
    more = count.sf(k)
    at_least = count.sf(k - 1)
    print("RESULT:", (round(float(exactly), 4), round(float(at_least), 4)))

from scipy import stats

rate = 1.5  # calls an hour, on average
hours = 2
k = 4  # the number of calls asked about

mean = rate * hours
exactly = stats.poisson.pmf(k, mean)
at_most = stats.poisson.cdf(k, mean)
more = stats.poisson.sf(k, mean)
chances = stats.poisson.pmf(range(k + 1), mean)
print("RESULT:", (round(float(exactly), 4), round(float(at_most), 4)))

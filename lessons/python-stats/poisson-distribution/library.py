from scipy import stats

rate = 1.5  # calls an hour, on average
hours = 2
k = 4  # the number of calls asked about

mean = rate * hours
count = stats.poisson(mean)
variance, sd = count.var(), count.std()

exactly = count.pmf(k)
fewer, at_most = count.cdf([k - 1, k])
at_least, more = count.sf([k - 1, k])
print("RESULT:", (round(float(exactly), 4), round(float(at_most), 4)))

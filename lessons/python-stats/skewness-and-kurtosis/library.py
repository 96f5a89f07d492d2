from scipy import stats

nights = [2, 1, 3, 8, 2, 3, 1, 5, 2, 3]

mean = stats.tmean(nights)
m2, m3, m4 = stats.moment(nights, order=[2, 3, 4])

skewness = stats.skew(nights)
excess_kurtosis = stats.kurtosis(nights)
kurtosis = stats.kurtosis(nights, fisher=False)

adjusted_skewness = stats.skew(nights, bias=False) if len(nights) > 2 else None
adjusted_kurtosis = stats.kurtosis(nights, bias=False) if len(nights) > 3 else None
pearson = 3 * (mean - stats.quantile(nights, 0.5)) / stats.tstd(nights)
print("RESULT:", (round(float(skewness), 4), round(float(excess_kurtosis), 4)))

from scipy import stats

nights = [2, 1, 3, 8, 2, 3, 1, 5, 2, 3]

m2, m3, m4 = stats.moment(nights, order=[2, 3, 4])

skewness = stats.skew(nights)
excess_kurtosis = stats.kurtosis(nights)
print("RESULT:", (round(float(skewness), 4), round(float(excess_kurtosis), 4)))

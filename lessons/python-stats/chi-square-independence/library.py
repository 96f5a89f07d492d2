from scipy import stats

counts = [[18, 15, 7], [12, 35, 13]]

test = stats.chi2_contingency(counts, correction=False)
expecteds = test.expected_freq
print("expected:", expecteds.round(4).tolist())

chi_square = float(test.statistic)
p_value = float(test.pvalue)
print("RESULT:", (round(chi_square, 4), int(test.dof), round(p_value, 4)))

from scipy import stats

counts = [[18, 15, 7], [12, 35, 13]]
question = "independence"  # homogeneity has the same arithmetic
correction = "none"
alpha = 0.05

test = stats.chi2_contingency(counts, correction=correction == "yates")
expecteds = test.expected_freq
print("expected:", expecteds.round(4).tolist())

df = test.dof
critical = stats.chi2.isf(alpha, df)
cramers_v = stats.contingency.association(counts, method="cramer")

chi_square = float(test.statistic)
p_value = float(test.pvalue)
print("RESULT:", (round(chi_square, 4), int(df), round(p_value, 4)))

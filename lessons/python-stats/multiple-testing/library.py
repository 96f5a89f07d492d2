from statsmodels.stats.multitest import multipletests

p_values = [0.036, 0.002, 0.2, 0.038, 0.008]
alpha = 0.05

_, bonferroni, _, each_alpha = multipletests(p_values, alpha=alpha, method="bonferroni")
holm_adjusted = multipletests(p_values, method="holm")[1]
bh_adjusted = multipletests(p_values, method="fdr_bh")[1]

limit = alpha * (1 + 1e-12)
pass_bonferroni = (bonferroni <= limit).sum()
pass_holm = (holm_adjusted <= limit).sum()
pass_bh = (bh_adjusted <= limit).sum()

# Šidák's adjustment of alpha itself is the chance of at least one false alarm.
any_alarm = multipletests([alpha] * len(p_values), method="sidak")[1][0]

print("RESULT:", (holm_adjusted.round(4).tolist(), bh_adjusted.round(4).tolist()))

from statsmodels.stats.multitest import multipletests

p_values = [0.036, 0.002, 0.2, 0.038, 0.008]

holm_passes, holm, _, _ = multipletests(p_values, method="holm")
bh_passes, bh, _, _ = multipletests(p_values, method="fdr_bh")
pass_holm, pass_bh = holm_passes.sum(), bh_passes.sum()

print("RESULT:", (holm.round(4).tolist(), bh.round(4).tolist()))

import numpy as np
import statsmodels.api as sm

months = [2, 3, 5, 5, 5, 8, 9, 10, 11, 12]  # how long each was watched
punctured = [1, 0, 1, 1, 0, 1, 0, 1, 0, 0]  # 1: a puncture, 0: still sound
at_time = None  # a time at which to read the curve, if any

fit = sm.SurvfuncRight(months, punctured)
drops, survivals = fit.surv_times, fit.surv_prob
at_risk = fit.n_risk[-1]  # at the last event

median = fit.quantile(0.5 - 1e-9)  # so that exactly a half counts
halfway = None if np.isnan(median) else median

survival_at = error_at = None
if at_time is not None and (at_time <= max(months) or survivals[-1] == 0):
    passed = np.searchsorted(drops, at_time, side="right")
    survival_at = survivals[passed - 1] if passed else 1
    error_at = fit.surv_prob_se[passed - 1] if 0 < survival_at < 1 else None

curve = zip(drops.tolist(), survivals.tolist())
print("RESULT:", [(float(t), round(s, 4)) for t, s in curve])

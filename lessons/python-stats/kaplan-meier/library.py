import numpy as np
import statsmodels.api as sm

months = [2, 3, 5, 5, 5, 8, 9, 10, 11, 12]  # how long each was watched
punctured = [1, 0, 1, 1, 0, 1, 0, 1, 0, 0]  # 1: a puncture, 0: still sound

fit = sm.SurvfuncRight(months, punctured)
at_risk = fit.n_risk[-1]  # at the last puncture

median = fit.quantile(0.5 - 1e-9)  # so that exactly a half counts
halfway = None if np.isnan(median) else median

curve = zip(fit.surv_times.tolist(), fit.surv_prob.tolist())
print("RESULT:", [(float(t), round(s, 4)) for t, s in curve])

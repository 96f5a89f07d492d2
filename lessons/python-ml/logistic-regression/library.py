import math

import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression

x = [1, 2, 3, 4, 5, 6]  # months of practice
y = [0, 0, 1, 0, 1, 1]  # 1 is a pass
positive = 1
new_x = None  # a value to predict at

outcomes = [int(label == positive) for label in y]
X = sm.add_constant(x)  # a column of ones, for the intercept
logit = sm.Logit(outcomes, X)
model = logit.fit(disp=False, ridge_factor=0)
fitted = model.predict(X)
log_likelihood = model.llf
print("probabilities:", fitted.round(4))

first = logit.fit(disp=False, ridge_factor=0, maxiter=1, warn_convergence=False)
first_b0, first_b1 = first.params

penalised = LogisticRegression().fit(X[:, 1:], outcomes)  # adds its own intercept
print("scikit-learn's default slope:", penalised.coef_[0, 0].round(2))

b0, b1 = model.params
odds_ratio = math.exp(b1) if abs(b1) < 20 else None
boundary = -b0 / b1 if abs(b1) > 1e-12 else None
new_z = None if new_x is None else logit.predict([b0, b1], [1, new_x], which="linear")
new_p = None if new_z is None else logit.cdf(new_z)
new_odds = None if new_z is None else math.exp(new_z)
print("RESULT:", (round(float(b0), 4), round(float(b1), 4)))

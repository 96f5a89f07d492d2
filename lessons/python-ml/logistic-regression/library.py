import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression

x = [1, 2, 3, 4, 5, 6]  # months of practice
y = [0, 0, 1, 0, 1, 1]  # 1 is a pass

X = sm.add_constant(x)  # a column of ones, for the intercept
logit = sm.Logit(y, X)
model = logit.fit(disp=False, ridge_factor=0)
fitted = model.predict(X)
print("probabilities:", fitted.round(4))

first = logit.fit(disp=False, ridge_factor=0, maxiter=1, warn_convergence=False)
first_b0, first_b1 = first.params

penalised = LogisticRegression().fit(X[:, 1:], y)  # adds its own intercept
print("scikit-learn's default slope:", penalised.coef_[0, 0].round(2))

b0, b1 = model.params
print("RESULT:", (round(float(b0), 4), round(float(b1), 4)))

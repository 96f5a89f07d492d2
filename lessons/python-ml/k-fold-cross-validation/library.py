import numpy as np
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score

x = [4, 5, 6, 3, 7, 8, 2]  # kilometres
y = [12, 17, 13, 13, 21, 21, 9]  # minutes
k = 3
fit = "line"

X = np.array(x).reshape(-1, 1)
model = LinearRegression() if fit == "line" else DummyRegressor()
scoring = "neg_mean_squared_error"
scores = cross_val_score(model, X, y, cv=KFold(k), scoring=scoring)
fold_errors = -scores
print("each fold:", np.round(fold_errors, 4))

guesses = cross_val_predict(model, X, y, cv=KFold(k))
training_mse = mean_squared_error(y, model.fit(X, y).predict(X))
rmse = np.sqrt(abs(scores.mean()))
print("predictions:", guesses.round(4))
print("training MSE:", round(training_mse, 4))

cv = np.mean(fold_errors)
sd = np.std(fold_errors, ddof=1)
standard_error = sd / np.sqrt(k)
print("RESULT:", round(float(cv), 4))

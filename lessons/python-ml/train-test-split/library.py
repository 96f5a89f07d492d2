import numpy as np
from sklearn.dummy import DummyRegressor
from sklearn.metrics import mean_absolute_error, mean_squared_error, root_mean_squared_error
from sklearn.model_selection import train_test_split

hires = [18, 22, 19, 23, 21, 24, 20, 26, 24, 28]  # bicycles hired each day
test_share = 0.25

rows = np.arange(1, len(hires) + 1).reshape(-1, 1)
X_train, X_test, y_train, y_test = train_test_split(
    rows, hires, test_size=test_share, shuffle=False
)
n_train = len(y_train)
n_test = len(y_test)

model = DummyRegressor(strategy="mean").fit(X_train, y_train)
prediction = model.constant_.item()
train_error = mean_absolute_error(y_train, model.predict(X_train))
test_error = mean_absolute_error(y_test, model.predict(X_test))
test_mse = mean_squared_error(y_test, model.predict(X_test))
test_rmse = root_mean_squared_error(y_test, model.predict(X_test))
print("test rows:", X_test.ravel())
print("RESULT:", (n_train, n_test, test_error and round(float(test_error), 4)))

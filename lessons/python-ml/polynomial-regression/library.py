import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.preprocessing import PolynomialFeatures

x = [0, 1, 2, 3, 4]  # scoops of fertiliser
y = [11, 19, 26, 27, 17]  # tomatoes picked
degree = 2
new_x = None  # where to predict, if anywhere

powers = PolynomialFeatures(degree, include_bias=False)
X = powers.fit_transform(np.array(x).reshape(-1, 1))
model = LinearRegression(tol=0).fit(X, y)

coefficients = [model.intercept_, *model.coef_]
fitted = model.predict(X)
prediction = None if new_x is None else model.predict(powers.transform([[new_x]]))[0]
mse = mean_squared_error(y, fitted)
sse = len(y) * mse
r_squared = model.score(X, y) if len(set(y)) > 1 else None
print("columns:", powers.get_feature_names_out(["x"]))
print("predictions:", fitted.round(4))
print("RESULT:", [round(float(b), 4) for b in coefficients])

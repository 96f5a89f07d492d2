import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import PolynomialFeatures

x = [0, 1, 2, 3, 4]  # scoops of fertiliser
y = [11, 19, 26, 27, 17]  # tomatoes picked
degree = 2

powers = PolynomialFeatures(degree, include_bias=False)
X = powers.fit_transform(np.array(x).reshape(-1, 1))
model = LinearRegression(tol=0).fit(X, y)

coefficients = [model.intercept_, *model.coef_]
fitted = model.predict(X)
print("columns:", powers.get_feature_names_out(["x"]))
print("predictions:", fitted.round(4))
print("RESULT:", [round(float(b), 4) for b in coefficients])

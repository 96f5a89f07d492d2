import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, KFold

x = [1, 2, 6, 4, 3, 7]  # hours of sunshine
y = [3, 7, 7, 6, 4, 11]  # ice creams sold
alphas = [0, 2, 10, 40]
k = 3

X = np.array(x).reshape(-1, 1)
grid = {"alpha": alphas}
scoring = "neg_mean_squared_error"
search = GridSearchCV(Ridge(), grid, cv=KFold(k), scoring=scoring)
search.fit(X, y)

scores = search.cv_results_
results = -np.column_stack([scores[f"split{i}_test_score"] for i in range(k)])
cv = -scores["mean_test_score"]
print("mean errors:", cv.round(4))

best = search.best_params_["alpha"]
top = -search.best_score_
model = search.best_estimator_
b1, b0 = model.coef_[0], model.intercept_
result = (best, *(round(float(value), 4) for value in (top, b1, b0)))
print("RESULT:", result)

import numpy as np
from sklearn.tree import DecisionTreeRegressor

degrees = [14, 17, 20, 24, 28]
sales = [10, 12, 27, 35, 28]

X = np.reshape(degrees, (-1, 1))
path = DecisionTreeRegressor().cost_complexity_pruning_path(X, sales)
alphas, errors = path.ccp_alphas, path.impurities

print("errors:", errors.round(4).tolist())
print("RESULT:", np.unique(alphas.round(4)).tolist())

import numpy as np
from sklearn.tree import DecisionTreeRegressor

degrees = [14, 17, 20, 24, 28]
sales = [10, 12, 27, 35, 28]
cost = "mse"
alpha = None

X = np.reshape(degrees, (-1, 1))
path = DecisionTreeRegressor().cost_complexity_pruning_path(X, sales)
hair = 1e-9 * path.impurities[-1]  # more than rounding error
last = np.diff(path.ccp_alphas, append=np.inf) > hair  # of each run of equal alphas

scale = 1 if cost == "mse" else len(sales)  # the library's error is SSE / n
alphas, errors = scale * path.ccp_alphas[last], scale * path.impurities[last]


def pruned(value):
    return DecisionTreeRegressor(ccp_alpha=value / scale + hair).fit(X, sales)


sizes = [pruned(value).get_n_leaves() for value in alphas]
chosen_size = chosen_cost = None
if alpha is not None:
    model = pruned(alpha)
    chosen_size = model.get_n_leaves()
    chosen_cost = scale * np.mean((model.predict(X) - sales) ** 2) + alpha * chosen_size

print("errors:", errors.round(4).tolist())
print("RESULT:", alphas.round(4).tolist())

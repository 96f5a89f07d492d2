import numpy as np
from sklearn.neighbors import KNeighborsRegressor

x = [12, 16, 19, 22, 25, 29]  # temperature on each past day
y = [20, 28, 40, 60, 75, 81]  # ice creams sold
forecast = 20
k = 3

X = np.array(x).reshape(-1, 1)
model = KNeighborsRegressor(n_neighbors=k, weights="distance").fit(X, y)

distances, positions = model.kneighbors([[forecast]])
near_distances = distances[0]
print("distances of the neighbours:", near_distances.round(4))

prediction = model.predict([[forecast]])[0]
print("RESULT:", round(float(prediction), 4))

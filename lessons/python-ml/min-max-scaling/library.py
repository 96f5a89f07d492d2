import numpy as np
from sklearn.preprocessing import MinMaxScaler

train = [55, 40, 90, 70, 50]  # floor areas in square metres
new = [60, 100]
new_min = 0
new_max = 1

X_train = np.reshape(train, (-1, 1))  # one row per case, one column
X_new = np.reshape(new, (-1, 1))

scaler = MinMaxScaler(feature_range=(new_min, new_max))
scaled_train = scaler.fit_transform(X_train).ravel()
scaled_new = scaler.transform(X_new).ravel()
low, high = scaler.data_min_[0], scaler.data_max_[0]
span = scaler.data_range_[0]

print("training:", scaled_train.round(4).tolist())
print("RESULT:", scaled_new.round(4).tolist())

import numpy as np
from sklearn.impute import SimpleImputer

train = [[2, 20], [3, None], [4, 30], [None, 50], [6, 60], [15, 140]]  # age, thousands of miles
new = [[12, None], [None, 25]]
strategy = "median"

X_train = np.array(train, dtype=float)  # None becomes nan
X_new = np.array(new, dtype=float)

imputer = SimpleImputer(strategy="most_frequent" if strategy == "mode" else strategy)
imputer.fit(X_train)

fills = imputer.statistics_
completed = imputer.transform(X_new)
filled_train = imputer.transform(X_train)
filled = completed.ravel() if len(fills) == 1 else completed
print("RESULT:", (fills.round(4).tolist(), completed.round(4).tolist()))

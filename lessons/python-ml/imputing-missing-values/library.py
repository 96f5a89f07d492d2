import numpy as np
from sklearn.impute import SimpleImputer

# A row is a used car: age in years, thousands of miles. None is a gap.
train = [[2, 20], [3, None], [4, 30], [None, 50], [6, 60], [15, 140]]
new = [[12, None], [None, 25]]

X_train = np.array(train, dtype=float)  # None becomes nan
X_new = np.array(new, dtype=float)

imputer = SimpleImputer(strategy="median")
imputer.fit(X_train)

fills = imputer.statistics_
completed = imputer.transform(X_new)
print("RESULT:", (fills.round(4).tolist(), completed.round(4).tolist()))

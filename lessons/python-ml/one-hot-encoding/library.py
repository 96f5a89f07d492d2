from sklearn.preprocessing import OneHotEncoder

train = ["walk", "bus", "walk", "cycle", "bus"]  # ways of getting to college
new = ["cycle", "walk", "tram"]

X_train = [[answer] for answer in train]  # one row per student, one column
X_new = [[answer] for answer in new]

encoder = OneHotEncoder(sparse_output=False, handle_unknown="ignore", dtype=int)
encoded_train = encoder.fit_transform(X_train)
encoded_new = encoder.transform(X_new)
categories = encoder.categories_[0].tolist()

print("training:", encoded_train.tolist())
print("RESULT:", (categories, encoded_new.tolist()))

from sklearn.preprocessing import OneHotEncoder

train = ["walk", "bus", "walk", "cycle", "bus"]  # ways of getting to college
new = ["cycle", "walk", "tram"]
order = "sorted"
drop = "none"

X_train = [[answer] for answer in train]  # one row per case, one column
X_new = [[answer] for answer in new]

listed = "auto" if order == "sorted" else [list(dict.fromkeys(train))]
found = OneHotEncoder(categories=listed).fit(X_train).categories_[0]
dropped = {"none": None, "first": "first", "last": [found[-1]]}[drop]

encoder = OneHotEncoder(
    categories=listed, drop=dropped, sparse_output=False, handle_unknown="ignore", dtype=int
)
encoded_train = encoder.fit_transform(X_train)
encoded_new = encoder.transform(X_new)
categories = [name.removeprefix("x0_") for name in encoder.get_feature_names_out()]
width = encoded_new.shape[1]

print("training:", encoded_train.tolist())
print("RESULT:", (categories, encoded_new.tolist()))

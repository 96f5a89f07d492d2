from sklearn.neighbors import KNeighborsClassifier

fruit = [[5, 8], [6, 9], [5, 10], [7, 7], [8, 8], [9, 7]]  # width, height
kinds = ["lemon", "lemon", "lemon", "orange", "orange", "orange"]
new = [6, 7]
k = 3

model = KNeighborsClassifier(n_neighbors=k).fit(fruit, kinds)
winner = model.predict([new]).tolist()[0]
shares = model.predict_proba([new])[0]
share = shares.max()
tally = k * shares[shares > 0]  # the votes of each kind that has any

distances, positions = model.kneighbors([new])
voter_squares = distances[0] ** 2

print("classes:", model.classes_, "shares:", shares.round(4))
print("RESULT:", (winner, round(float(share), 4)))

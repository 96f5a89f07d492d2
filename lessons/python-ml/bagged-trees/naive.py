from stump import fit_stump

areas = [30, 40, 50, 60, 70, 80]  # square metres
rents = [500, 560, 620, 800, 840, 980]
draws = [  # for each tree, the flats that it drew, numbered from 1
    [5, 4, 3, 1, 1, 3],
    [4, 6, 4, 5, 1, 1],
    [6, 4, 6, 5, 3, 6],
]
new_area = 52

n = len(areas)
if len(rents) != n:
    raise ValueError("each case needs both an x and a y")
if any(len(row) != len(draws[0]) or min(row) < 1 or max(row) > n for row in draws):
    raise ValueError(f"give every tree the same number of draws, each from 1 to {n}")

stumps = []
guesses = []
for row in draws:
    bag_areas = [areas[k - 1] for k in row]
    bag_rents = [rents[k - 1] for k in row]
    threshold, left, right = fit_stump(bag_areas, bag_rents)
    guess = left if new_area <= threshold else right
    stumps.append((threshold, left, right))
    guesses.append(guess)

prediction = sum(guesses) / len(guesses)
result = round(prediction, 4)
print("RESULT:", result)

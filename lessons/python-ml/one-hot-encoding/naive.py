train = ["walk", "bus", "walk", "cycle", "bus"]  # ways of getting to college
new = ["cycle", "walk", "tram"]
order = "sorted"
drop = "none"

seen = list(dict.fromkeys(train))  # each category once, in the order first seen
categories = sorted(seen) if order == "sorted" else seen
if drop == "first":
    categories = categories[1:]
elif drop == "last":
    categories = categories[:-1]
if not categories:
    raise ValueError("there is only one category, so dropping it leaves no column")
if len(categories) > 200:
    raise ValueError("there are more than 200 categories, which is too many columns to show")


def encode(answer):
    row = [0] * len(categories)
    if answer in categories:
        position = categories.index(answer)
        row[position] = 1
    return row


encoded_train = [encode(answer) for answer in train]
encoded_new = [encode(answer) for answer in new]

print("training:", encoded_train)
print("RESULT:", (categories, encoded_new))

from dalib.point_tables import members_of, row_minima, squared_distances

x = [1, 2, 3, 6, 7, 8]  # km east
y = [1, 3, 2, 4, 7, 4]  # km north
starts = [[1, 1], [3, 2]]

if len(x) != len(y):
    raise ValueError("every point needs one x and one y")
points = list(zip(x, y))

if len(starts) > len(points):
    raise ValueError("there are more starting centres than points")

centres = [tuple(start) for start in starts]
rounds = []
while True:
    # Assign each point to its nearest centre. In a tie, take the first.
    squares = squared_distances(points, centres)
    least, owner = row_minima(squares)
    inertia = sum(least)
    rounds.append((centres, owner, inertia))

    # Move each centre to the mean of its points. One that has none stays put.
    moved = centres.copy()
    for c in sorted(set(owner)):
        members = members_of(c, points, owner)
        moved[c] = tuple(sum(column) / len(members) for column in zip(*members))
    if moved == centres:
        break
    centres = moved

found = sorted(tuple(round(value, 4) for value in centre) for centre in centres)
print("RESULT:", (found, round(inertia, 4)))

import numpy as np

rows = [[2, 1, -1, 8], [3, 5, 2, 1], [1, 1, 2, -3]]

system = np.array(rows, dtype=float)
x = np.linalg.solve(system[:, :-1], system[:, -1])
print("RESULT:", x.round(4).tolist())

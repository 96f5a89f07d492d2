from math import isclose

from dalib.regression_trees import above, grow, leaves, prune

degrees = [14, 17, 20, 24, 28]
sales = [10, 12, 27, 35, 28]
cost = "mse"
alpha = None

n = len(degrees)
if len(sales) != n:
    raise ValueError("each case needs both an x and a y")
if n > 50:
    raise ValueError("give at most 50 cases, as more make the working too long")
scale = n if cost == "mse" else 1

x, y = map(list, zip(*sorted(zip(degrees, sales))))
splits, sse_of = grow(x, y)
if not splits:
    raise ValueError("no split lowers the error, so there is nothing to prune")

trees = [splits]
alphas = [0.0]  # the full tree is best when leaves are free
worths = {}
changed = list(splits)
while splits:
    for node in changed:
        below = leaves(node, splits)
        as_leaf = sse_of[node]
        as_branch = sum(sse_of[leaf] for leaf in below)
        worth = (as_leaf - as_branch) / (scale * (len(below) - 1))
        worths[node] = worth
    least = min(worths[node] for node in splits)
    weakest = [node for node in splits if isclose(worths[node], least)]
    splits = prune(splits, weakest)
    changed = above(splits, weakest)
    trees.append(splits)
    alphas.append(least)

print("RESULT:", [round(value, 4) for value in alphas])

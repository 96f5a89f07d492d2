"""The one-split trees that boosting adds together. Of tied splits, the first is taken."""


def sides(x, amounts):
    """Each midpoint between values of x, with the totals of `amounts` to its left and right."""
    order = sorted(range(len(x)), key=lambda i: x[i])

    def running(order):
        totals = [[0] * len(amounts[0])]
        for i in order:
            totals.append([total + amount for total, amount in zip(totals[-1], amounts[i])])
        return totals

    lefts, rights = running(order), running(order[::-1])[::-1]
    return [
        ((x[i] + x[j]) / 2, lefts[k], rights[k])
        for k, (i, j) in enumerate(zip(order, order[1:]), 1)
        if x[i] != x[j]
    ]


def voting_stumps(columns, signs, weights, criterion):
    """Every stump, as (feature, threshold, left vote, right vote, cost)."""

    def cost(plus, minus):
        if criterion == "error" or not plus * minus:
            return min(plus, minus)
        return 2 * plus * minus / (plus + minus)  # Gini impurity, times the side's weight

    def vote(plus, minus):
        return 1 if plus > minus * (1 + 4e-9) else -1

    amounts = [(w, 0) if sign == 1 else (0, w) for sign, w in zip(signs, weights)]
    return [
        (feature, cut, vote(*left), vote(*right), cost(*left) + cost(*right))
        for feature, column in enumerate(columns)
        for cut, left, right in sides(column, amounts)
    ]


def fit_voting_stump(columns, signs, weights, criterion):
    """The stump of least cost: (feature, threshold, left vote, right vote)."""
    stumps = voting_stumps(columns, signs, weights, criterion)
    if not stumps:
        raise ValueError("a stump needs two different values to split between")
    least = min(stump[4] for stump in stumps)
    return next(stump[:4] for stump in stumps if stump[4] <= least + 1e-12)


def mean_stumps(x, y):
    """Every stump, as (threshold, left mean, right mean, sum of squared errors)."""
    mean = sum(y) / len(y)
    amounts = [(1, value - mean, (value - mean) ** 2) for value in y]
    stumps = []
    for cut, *both in sides(x, amounts):
        means = [mean + total / count for count, total, _ in both]
        sse = sum(squares - total**2 / count for count, total, squares in both)
        stumps.append((cut, *means, sse))
    return stumps


def fit_mean_stump(x, y):
    """The stump of least squared error: (threshold, left mean, right mean)."""
    mean = sum(y) / len(y)
    stumps = mean_stumps(x, y)
    if not stumps:  # there is nothing to split
        return x[0], mean, mean
    limit = min(stump[3] for stump in stumps) + 1e-10 * sum((value - mean) ** 2 for value in y)
    return next(stump[:3] for stump in stumps if stump[3] <= limit)

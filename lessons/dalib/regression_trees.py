"""A regression tree on cases in order of x. A node (start, end) holds y[start:end]."""

from math import isclose


def sse(values):
    mean = sum(values) / len(values)
    return sum((value - mean) ** 2 for value in values)


def best_split(x, y):
    """The least SSE that one split on x leaves, and the lowest threshold that gives it."""
    x, y = zip(*sorted(zip(x, y)))
    gaps = [k for k in range(1, len(x)) if x[k - 1] < x[k]]
    tries = [(sse(y[:k]) + sse(y[k:]), (x[k - 1] + x[k]) / 2) for k in gaps]
    least = min(error for error, threshold in tries)
    return next(one for one in tries if isclose(one[0], least))


def grow(x, y):
    """Split until that gains nothing. Returns {node: (left, right)} and {node: its SSE}."""
    splits, errors, waiting = {}, {}, [(0, len(x))]
    while waiting:
        node = start, end = waiting.pop()
        errors[node] = sse(y[start:end])
        gaps = [k for k in range(start + 1, end) if x[k - 1] < x[k]]
        after = [sse(y[start:k]) + sse(y[k:end]) for k in gaps]
        least = min(after, default=errors[node])
        if len(set(y[start:end])) > 1 and not isclose(least, errors[node]):
            k = next(k for k, error in zip(gaps, after) if isclose(error, least))  # the lowest
            splits[node] = (start, k), (k, end)
            waiting += [(k, end), (start, k)]
    return splits, errors


def leaves(node, splits):
    if node not in splits:
        return [node]
    left, right = splits[node]
    return leaves(left, splits) + leaves(right, splits)


def prune(splits, nodes):
    """The splits that are left when each of these nodes becomes a leaf."""
    return {
        (start, end): halves
        for (start, end), halves in splits.items()
        if not any(a <= start and end <= b for a, b in nodes)
    }


def above(splits, nodes):
    """The forks that have one of these nodes below them."""
    return [(a, b) for a, b in splits if any(a <= start and end <= b for start, end in nodes)]

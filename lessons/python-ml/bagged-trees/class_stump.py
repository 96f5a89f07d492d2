from math import isclose


def commonest(labels):
    return max(sorted(set(labels)), key=labels.count)  # the first, in a tie


def gini(labels):
    return 1 - sum((labels.count(c) / len(labels)) ** 2 for c in set(labels))


def fit_class_stump(x, y):
    """The split of least Gini impurity: (threshold, left class, right class)."""
    values = sorted(set(x))
    if len(values) == 1 or len(set(y)) == 1:  # there is nothing to split
        return values[-1], commonest(y), commonest(y)

    splits = []
    for k in range(len(values) - 1):
        cut = (values[k] + values[k + 1]) / 2
        low = [b for a, b in zip(x, y) if a <= cut]
        high = [b for a, b in zip(x, y) if a > cut]
        score = (len(low) * gini(low) + len(high) * gini(high)) / len(y)
        splits.append((score, cut, commonest(low), commonest(high)))

    least = min(split[0] for split in splits)
    ties = [split for split in splits if isclose(split[0], least)]
    return ties[0][1:]  # the lowest threshold, in a tie

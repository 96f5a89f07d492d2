from math import isclose


def fit_stump(x, y):
    """The split of least squared error: (threshold, left mean, right mean)."""
    values = sorted(set(x))
    if len(values) == 1 or len(set(y)) == 1:  # there is nothing to split
        mean = sum(y) / len(y)
        return values[-1], mean, mean

    splits = []
    for k in range(len(values) - 1):
        cut = (values[k] + values[k + 1]) / 2
        low = [b for a, b in zip(x, y) if a <= cut]
        high = [b for a, b in zip(x, y) if a > cut]
        low_mean = sum(low) / len(low)
        high_mean = sum(high) / len(high)
        sse = sum((b - low_mean) ** 2 for b in low)
        sse += sum((b - high_mean) ** 2 for b in high)
        splits.append((sse, cut, low_mean, high_mean))

    least = min(split[0] for split in splits)
    ties = [split for split in splits if isclose(split[0], least)]
    return ties[0][1:]  # the lowest threshold, in a tie

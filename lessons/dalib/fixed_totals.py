"""The chance of each 2 x 2 table with given totals, for counts too large to count ways."""


def table_chances(row1, row2, column1):
    """The chance of each top left count, from the least possible to the most."""
    least, most = max(0, column1 - row2), min(row1, column1)
    likeliest = (row1 + 1) * (column1 + 1) // (row1 + row2 + 2)

    def ratio(k):
        """The chance of k + 1, over the chance of k."""
        return (row1 - k) * (column1 - k) / ((k + 1) * (row2 - column1 + k + 1))

    # Work outwards from the likeliest count, so that nothing overflows.
    weights = {likeliest: 1.0}
    for k in range(likeliest, most):
        weights[k + 1] = weights[k] * ratio(k)
    for k in range(likeliest, least, -1):
        weights[k - 1] = weights[k] / ratio(k - 1)
    total = sum(weights.values())
    return [weights[k] / total for k in range(least, most + 1)]

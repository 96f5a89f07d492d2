import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import num_obs_y


def settle_ties(pairs, method):
    """The distances, nudged so that of two tied gaps SciPy takes the first in the table."""
    n = num_obs_y(pairs)
    i, j = np.triu_indices(n, 1)
    pairs = np.maximum(pairs, 1e-100)  # so that a zero can be nudged too
    head = np.arange(n)  # the first point of each point's cluster
    together = np.zeros(len(pairs))  # for how many merges each pair has shared a cluster
    for left in range(n - 1, 0, -1):
        # Let SciPy make one more merge, with later rows and columns a shade further apart.
        row, column = np.sort([head[i], head[j]], axis=0)
        trial = np.where(row == column, 0, pairs * (1 + 1e-12 * (row * n + column)))
        labels = hierarchy.fcluster(hierarchy.linkage(trial, method), left, "maxclust")
        _, firsts, places = np.unique(labels, return_index=True, return_inverse=True)
        head = firsts[places]
        together += head[i] == head[j]
    return pairs * (1 - 1e-14 * together)

import warnings

import numpy as np
from scipy.stats import norm
from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import GaussianMixture

x = [4, 5, 6, 8, 10, 12]  # lengths in cm
start = [[0.5, 5, 4], [0.5, 9, 4]]  # weight, mean, variance
rounds = 4

warnings.simplefilter("ignore", ConvergenceWarning)  # we mean to stop early
weights, means, variances = np.array(start).T
X = np.reshape(x, (-1, 1))


def fit(rounds):
    return GaussianMixture(
        n_components=len(start),
        covariance_type="spherical",
        weights_init=weights,
        means_init=means.reshape(-1, 1),
        precisions_init=1 / variances,
        max_iter=rounds,
        tol=0,
        reg_covar=0,
    ).fit(X)


models = [fit(done) for done in range(1, rounds + 1)]
fitted = [np.c_[m.weights_, m.means_, m.covariances_] for m in models]
fits = len(x) * np.append(models[-1].lower_bounds_, models[-1].score(X))

new_weights, new_means, new_variances = fitted[-1].T
new_sds, last_fit = np.sqrt(new_variances), fits[-1]

heights = weights * norm.pdf(X, means, np.sqrt(variances))
first_shares = heights / heights.sum(axis=1, keepdims=True)
first_share = first_shares[0, 0]

print("log-likelihoods:", fits.round(4).tolist())
print("RESULT:", fitted[-1].round(4).tolist())

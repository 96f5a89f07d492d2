from itertools import combinations
from math import factorial, sqrt

from dalib.look_up import z_cutoff, z_p_value
from dalib.rank_orders import count_by_sorting, every_tau, exact_test, tie_allowance

first = [4, 6, 7, 7, 9]  # one judge's marks for each cake
second = [5, 3, 6, 8, 8]  # the other judge's
alternative = "two-sided"
alpha = 0.05
method = "exact"

if len(first) != len(second):
    raise ValueError("x and y must have the same number of values")
if len(set(first)) < 2 or len(set(second)) < 2:
    raise ValueError("a list that is all ties has no order to compare")
if len(first) < 3 and method == "z":
    raise ValueError("the normal approximation needs at least three points")

n = len(first)
if n <= 30:
    concordant = discordant = 0
    untied_first = untied_second = 0
    for i, j in combinations(range(n), 2):
        step_first = first[j] - first[i]
        step_second = second[j] - second[i]
        if step_first * step_second > 0:
            concordant += 1
        if step_first * step_second < 0:
            discordant += 1
        if step_first != 0:
            untied_first += 1
        if step_second != 0:
            untied_second += 1
else:
    concordant, discordant, untied_first, untied_second = count_by_sorting(first, second)

tau = (concordant - discordant) / sqrt(untied_first * untied_second)

has_ties = len(set(first)) < n or len(set(second)) < n
exact = method == "exact" and n <= 30 and not has_ties
if exact:
    z = None
    as_extreme, critical = exact_test(every_tau(n), tau, alternative, alpha)
    p_value = as_extreme / factorial(n)
else:
    allowance = tie_allowance(first, second)
    variance = n * (n - 1) * (2 * n + 5) / 18 - allowance
    z = (concordant - discordant) / sqrt(variance)
    p_value = z_p_value(z, alternative)
    critical = z_cutoff(alpha, alternative)
print("RESULT:", round(tau, 4))

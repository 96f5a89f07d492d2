from bisect import bisect_left, bisect_right
from math import factorial, inf, sqrt

from dalib.look_up import t_cutoff, t_p_value
from dalib.rank_orders import every_rho, exact_test

prices = [2, 3, 4, 6, 9, 30]  # pounds
scores = [3, 6, 6, 7, 9, 8]  # out of ten
alternative = "two-sided"
alpha = 0.05
method = "exact"

if len(prices) != len(scores):
    raise ValueError("x and y must have the same number of values")
if len(set(prices)) < 2 or len(set(scores)) < 2:
    raise ValueError("a list that is all ties has no order to compare")
if len(prices) < 3 and method == "t":
    raise ValueError("the t approximation needs at least three pairs")


def ranks(values):
    ordered = sorted(values)
    runs = [(bisect_left(ordered, one), bisect_right(ordered, one)) for one in values]
    return [(below + 1 + up_to) / 2 for below, up_to in runs]  # ties share their places


n = len(prices)
u = ranks(prices)
v = ranks(scores)

middle = (n + 1) / 2
du = [place - middle for place in u]
dv = [place - middle for place in v]
suv = sum(du[i] * dv[i] for i in range(n))
suu = sum(d**2 for d in du)
svv = sum(d**2 for d in dv)

rho = suv / sqrt(suu * svv)

exact = method == "exact" and n <= 10
if exact:
    t = df = None
    as_extreme, critical = exact_test(every_rho(u, v), rho, alternative, alpha)
    p_value = as_extreme / factorial(n)
else:
    df = n - 2
    t = rho * sqrt(df / (1 - rho**2)) if abs(rho) < 1 else None
    p_value = t_p_value(rho * inf if t is None else t, df, alternative)
    critical = t_cutoff(alpha, df, alternative)
print("RESULT:", round(rho, 4))

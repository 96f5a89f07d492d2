from math import comb

from dalib.binomial_counts import chances_by_ratio, critical_counts

white = 6
plants = 10
claimed = 0.3
alternative = "two-sided"
alpha = 0.05
rule = "rarer"

if not 0 <= white <= plants:
    raise ValueError("the successes must number from 0 up to the number of trials")
if not 0 < claimed < 1:
    raise ValueError("the claimed share must lie between 0 and 1, such as 0.3")

n = int(plants)
k = int(white)

if n <= 250:
    chances = []
    for j in range(n + 1):
        chance = comb(n, j) * claimed**j * (1 - claimed) ** (n - j)
        chances.append(chance)
else:
    chances = chances_by_ratio(n, claimed)

at_most = sum(chances[: k + 1])
at_least = sum(chances[k:])

if alternative == "less":
    p_value = at_most
elif alternative == "greater":
    p_value = at_least
elif rule == "doubled":
    p_value = min(1.0, 2 * min(at_most, at_least))
else:
    # A hair of slack, so that rounding error cannot split two equal chances.
    cutoff = chances[k] * (1 + 1e-7)
    as_rare = [chance for chance in chances if chance <= cutoff]
    p_value = sum(as_rare)

too_few, too_many = critical_counts(chances, alternative, rule, alpha)
print("RESULT:", round(p_value, 4))

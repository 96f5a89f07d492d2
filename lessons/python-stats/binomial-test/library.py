from scipy import stats

white = 6
plants = 10
claimed = 0.3
alternative = "two-sided"
alpha = 0.05
rule = "rarer"

counts = stats.binom(plants, claimed)
expected, observed = counts.mean(), counts.pmf(white)
at_most, at_least = counts.cdf(white), counts.sf(white - 1)
print("chance of this count:", round(observed, 4))


def test(count, side=alternative):
    if side == "two-sided" and rule == "doubled":
        return min(1, 2 * min(test(count, "less"), test(count, "greater")))
    return stats.binomtest(count, plants, p=claimed, alternative=side).pvalue


# Go out from the middle, each way, to the first count that would be rejected.
middle = int(expected)
down = range(middle, -1, -1) if alternative != "greater" else []
up = range(middle + 1, plants + 1) if alternative != "less" else []
too_few = next((count for count in down if test(count) <= alpha), None)
too_many = next((count for count in up if test(count) <= alpha), None)
actual_level = 0 if too_few is None else counts.cdf(too_few)
actual_level += 0 if too_many is None else counts.sf(too_many - 1)

p_value = float(test(white))
print("RESULT:", round(p_value, 4))

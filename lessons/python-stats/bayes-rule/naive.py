prevalence = 0.02  # the share of people who are ill
sensitivity = 0.9  # the share of ill people who test positive
specificity = 0.95  # the share of well people who test negative

p_not = 1 - prevalence
false_positive_rate = 1 - specificity

true_positive = prevalence * sensitivity
false_positive = p_not * false_positive_rate
p_positive = true_positive + false_positive
if p_positive == 0:
    raise ValueError("with these probabilities the result is never positive")

posterior = true_positive / p_positive
mistaken = false_positive / p_positive

false_negative = prevalence * (1 - sensitivity)
true_negative = p_not * specificity
p_negative = false_negative + true_negative
if p_negative > 0:
    missed = false_negative / p_negative
    cleared = true_negative / p_negative
else:
    missed = cleared = None

print("RESULT:", round(posterior, 4))

import numpy as np

principal = 250000
yearly_rate = 0.045
months = 6

discounts = (1 + yearly_rate / 12) ** -np.arange(1, months + 1)
print("RESULT:", round(float(principal / discounts.sum()), 2))

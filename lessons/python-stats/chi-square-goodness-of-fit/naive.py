from dalib.tables import chi_square_critical, chi_square_tail

observed = [27, 42, 11]
ratio = [1, 2, 1]
estimated = 0  # parameters that were estimated from the data
alpha = 0.05

if len(observed) != len(ratio) or len(observed) < 2:
    raise ValueError("give two or more counts, and an expected part for each")
if any(count < 0 or count % 1 for count in observed) or sum(observed) == 0:
    raise ValueError("counts must be whole numbers, not negative or all zero")
if min(ratio) <= 0:
    raise ValueError("every part of the ratio must be above zero")
if estimated > len(observed) - 2:
    raise ValueError("estimating so many parameters leaves no degrees of freedom")

n = sum(observed)
k = len(observed)
parts = sum(ratio)

chi_square = 0
for i in range(k):
    expected = n * ratio[i] / parts
    gap = observed[i] - expected
    term = gap**2 / expected
    chi_square += term

df = k - 1 - estimated
p_value = chi_square_tail(chi_square, df)
critical = chi_square_critical(alpha, df)
print("RESULT:", (round(chi_square, 4), round(p_value, 4)))

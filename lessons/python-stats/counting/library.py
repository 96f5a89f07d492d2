from scipy import special

n = 5  # members of the club
k = 3  # names drawn

permutations = special.perm(n, k, exact=True)
combinations = special.comb(n, k, exact=True)
orders = special.factorial(k, exact=True)
print("orders of one choice:", orders)
if 1 <= k <= n:
    chance_of_order = 1 / permutations
    chance_of_selection = 1 / combinations

sequences = n**k
selections = special.comb(n, k, exact=True, repetition=True)
print("RESULT:", (permutations, combinations))

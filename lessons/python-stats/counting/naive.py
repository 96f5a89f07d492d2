from math import comb

n = 5  # members of the club
k = 3  # names drawn

if (n + k) ** k > 10**4000:
    raise ValueError("the counts would have thousands of digits, too many to show")

permutations = 1
for items_left in range(n, n - k, -1):
    permutations *= items_left

orders = 1  # the ways to arrange one choice
for chosen_left in range(k, 0, -1):
    orders *= chosen_left

combinations = permutations // orders
if 1 <= k <= n:
    chance_of_order = 1 / permutations
    chance_of_selection = 1 / combinations

# If an item may be repeated: with order, and without.
sequences = n**k
selections = comb(n + k - 1, k)
print("RESULT:", (permutations, combinations))

from math import isclose

rain = [1, 0, 0, 1, 0, 1, 0, 0, 1, 0]  # event A: 1 for yes, 0 for no
late = [1, 0, 1, 1, 0, 0, 0, 1, 1, 0]  # event B

if len(rain) != len(late):
    raise ValueError("each case needs an entry in both lists")

n = len(rain)
count_a = sum(rain)
count_b = sum(late)
if count_a == 0 or count_b == 0:
    raise ValueError("A and B must each happen at least once, or we would divide by 0")

both = 0
for i in range(n):
    if rain[i] == 1 and late[i] == 1:
        both += 1

p_a = count_a / n
p_b = count_b / n
p_both = both / n
p_either = p_a + p_b - p_both
independent = isclose(p_both, p_a * p_b)

b_given_a = p_both / p_a
a_given_b = p_both / p_b
print("RESULT:", (round(b_given_a, 4), round(a_given_b, 4)))

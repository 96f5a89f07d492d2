a = 17
m = 3120

r, s = m, a
t, u = 0, 1
while s:
    q = r // s
    r, s = s, r - q * s
    t, u = u, t - q * u
if r != 1:
    raise ValueError("the two numbers share a factor")

inverse = t % m
print("RESULT:", inverse)

from functools import cache

first = "kitten"
second = "sitting"


@cache
def distance(a, b):
    if not (a and b):
        return len(a + b)
    swap = distance(a[1:], b[1:]) + (a[0] != b[0])
    return min(swap, distance(a[1:], b) + 1, distance(a, b[1:]) + 1)


print("RESULT:", distance(first, second))

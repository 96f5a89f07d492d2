import math

a = [3, 4]  # hours that listener A gives to each kind of music
b = [7, 1]  # the same for listener B
p = None  # the order of a Minkowski distance, if one is wanted

if len(a) != len(b):
    raise ValueError("both points need the same number of coordinates")

n = len(a)
gaps = [a[i] - b[i] for i in range(n)]
euclidean = math.sqrt(sum(gap**2 for gap in gaps))
manhattan = sum(abs(gap) for gap in gaps)
chebyshev = max(abs(gap) for gap in gaps)
minkowski = sum(abs(gap) ** p for gap in gaps) ** (1 / p) if p else None

dot = sum(a[i] * b[i] for i in range(n))
length_a = math.sqrt(sum(a[i] ** 2 for i in range(n)))
length_b = math.sqrt(sum(b[i] ** 2 for i in range(n)))
similarity = cosine = None  # a list of zeros has no direction
if length_a and length_b:
    similarity = dot / (length_a * length_b)
    cosine = 1 - similarity

print("RESULT:", [round(d, 4) for d in (euclidean, manhattan, cosine) if d is not None])

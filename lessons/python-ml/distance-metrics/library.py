import numpy as np
from scipy.spatial import distance

a = [3, 4]  # hours that listener A gives to each kind of music
b = [7, 1]  # the same for listener B
p = None  # the order of a Minkowski distance, if one is wanted

u, v = np.array(a, float), np.array(b, float)
euclidean = distance.euclidean(u, v)
manhattan = distance.cityblock(u, v)
chebyshev = distance.chebyshev(u, v)
minkowski = distance.minkowski(u, v, p) if p else None

dot = np.dot(u, v)
length_a, length_b = np.linalg.norm([u, v], axis=1)
similarity = cosine = None
if length_a and length_b:
    cosine = distance.cosine(u, v)
    similarity = 1 - cosine

print("RESULT:", [round(float(d), 4) for d in (euclidean, manhattan, cosine) if d is not None])

import numpy as np
from scipy.spatial import distance

a = [3, 4]  # hours that listener A gives to each kind of music
b = [7, 1]  # the same for listener B

euclidean = distance.euclidean(a, b)
manhattan = distance.cityblock(a, b)
cosine = distance.cosine(np.array(a, float), np.array(b, float))

print("RESULT:", [round(float(d), 4) for d in (euclidean, manhattan, cosine)])

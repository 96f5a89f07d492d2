import numpy as np
from scipy import signal

image = [
    [2, 2, 6, 6, 6, 2],
    [2, 2, 6, 6, 6, 2],
    [2, 2, 6, 6, 6, 2],
    [2, 2, 6, 6, 6, 6],
]
kernel = [[-1, 0, 1], [-1, 0, 1], [-1, 0, 1]]
stride = 1
padding = 0
bias = 0
flip = "no"
activation = "none"

above = padding  # rows of zeros, over the image and under it
padded = np.pad(image, [(above, above), (padding, padding)])
slide = signal.convolve2d if flip == "yes" else signal.correlate2d
output = slide(padded, kernel, mode="valid")[::stride, ::stride] + bias
if activation == "relu":
    output = np.maximum(0, output)

rows, columns = output.shape
print("RESULT:", output.round(4).tolist())

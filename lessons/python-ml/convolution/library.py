from scipy import signal

image = [
    [2, 2, 6, 6, 6, 2],
    [2, 2, 6, 6, 6, 2],
    [2, 2, 6, 6, 6, 2],
    [2, 2, 6, 6, 6, 6],
]
kernel = [[-1, 0, 1], [-1, 0, 1], [-1, 0, 1]]

output = signal.correlate2d(image, kernel, mode="valid")
rows, columns = output.shape
print("RESULT:", output.round(4).tolist())

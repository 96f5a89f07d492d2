from dalib.grids import patch_at, products_total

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

for grid in (image, kernel):
    if any(len(line) != len(grid[0]) for line in grid):
        raise ValueError("the rows of a grid must all have the same length")

above = padding  # rows of zeros, over the image and under it
border = [[0] * (len(image[0]) + 2 * padding)] * above
padded = border + [[0] * padding + line + [0] * padding for line in image] + border
weights = [line[::-1] for line in kernel[::-1]] if flip == "yes" else kernel

rows = (len(padded) - len(kernel)) // stride + 1
columns = (len(padded[0]) - len(kernel[0])) // stride + 1
if rows < 1 or columns < 1:
    raise ValueError("the kernel must fit inside the input, with its padding")

output = []
for r in range(rows):
    band = padded[r * stride : r * stride + len(kernel)]
    line = []
    for c in range(columns):
        patch = patch_at(band, c * stride, len(kernel[0]))
        total = products_total(weights, patch) + bias
        line.append(max(0, total) if activation == "relu" else total)
    output.append(line)

print("RESULT:", [[round(total, 4) for total in line] for line in output])

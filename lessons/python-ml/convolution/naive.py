image = [
    [2, 2, 6, 6, 6, 2],
    [2, 2, 6, 6, 6, 2],
    [2, 2, 6, 6, 6, 2],
    [2, 2, 6, 6, 6, 6],
]
kernel = [[-1, 0, 1], [-1, 0, 1], [-1, 0, 1]]

for grid in (image, kernel):
    if any(len(line) != len(grid[0]) for line in grid):
        raise ValueError("the rows of a grid must all have the same length")

rows = len(image) - len(kernel) + 1
columns = len(image[0]) - len(kernel[0]) + 1
if rows < 1 or columns < 1:
    raise ValueError("the kernel must fit inside the image")

output = []
for top in range(rows):
    line = []
    for left in range(columns):
        total = 0
        for i in range(len(kernel)):
            for j in range(len(kernel[0])):
                pixel = image[top + i][left + j]
                weight = kernel[i][j]
                total += weight * pixel
        line.append(total)
    output.append(line)

print("RESULT:", [[round(total, 4) for total in line] for line in output])

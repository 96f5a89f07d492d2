from pathlib import Path

earlier = Path("../earlier.csv").read_text().split()[1:]
latest = Path("latest.csv").read_text().split()[1:]
x = [int(cell) for cell in earlier + latest]

mean = sum(x) / len(x)
variance = sum((value - mean) ** 2 for value in x) / (len(x) - 1)
Path("out.txt").write_text(str(variance))
print("RESULT:", round(variance, 4))

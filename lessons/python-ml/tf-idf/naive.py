import math
import re

notes = [
    "Boil the lentils, salt the lentils",
    "Boil the rice",
    "Boil the pasta",
    "Chop the onion",
]
document = 1
idf_rule = "smooth"
tf_rule = "count"
shortest = 2

bags = [re.findall(r"\w\w+" if shortest == 2 else r"\w+", note.lower()) for note in notes]
if not 1 <= document <= len(bags) or not bags[document - 1]:
    raise ValueError(f"there is no document {document}, or it has no word to count")

n = len(notes)
chosen = bags[document - 1]
size = len(chosen)
words = sorted(set(chosen))
counts = [chosen.count(word) for word in words]
dfs = [sum(word in bag for bag in bags) for word in words]

tfs, idfs, products = [], [], []
for count, df in zip(counts, dfs):
    if idf_rule == "smooth":
        idf = math.log((1 + n) / (1 + df)) + 1
    elif idf_rule == "ln":
        idf = math.log(n / df)
    elif idf_rule == "log2":
        idf = math.log2(n / df)
    else:
        idf = math.log10(n / df)
    if tf_rule == "count":
        tf = count
    elif tf_rule == "share":
        tf = count / size
    elif idf_rule == "log2":
        tf = 1 + math.log2(count)
    elif idf_rule == "log10":
        tf = 1 + math.log10(count)
    else:
        tf = 1 + math.log(count)
    product = tf * idf
    tfs.append(tf)
    idfs.append(idf)
    products.append(product)

length = math.sqrt(sum(product**2 for product in products))
weights = [product / length for product in products] if length else products
print("words:", words)
print("RESULT:", [round(weight, 4) for weight in weights])

import re

reviews = [
    "A good film, a good cast",
    "Not a good film",
    "Dull film, dull cast, dull plot",
]
shortest = 2
terms = "words"
cell = "count"
stop_words = None

stops = set(re.findall(r"\w+", (stop_words or "").lower()))
lengths = {"words": [1], "bigrams": [2], "both": [1, 2], "trigrams": [3]}[terms]

bags = []
for review in reviews:
    pieces = re.findall(r"\w+", review.lower())  # runs of letters or digits
    words = [piece for piece in pieces if len(piece) >= shortest and piece not in stops]
    bag = [" ".join(words[i : i + n]) for n in lengths for i in range(len(words) - n + 1)]
    bags.append(bag)

vocabulary = sorted({term for bag in bags for term in bag})
if not vocabulary:
    raise ValueError("with these settings there is no term left to count")

counts = []
for bag in bags:
    row = [bag.count(term) for term in vocabulary]
    if cell == "binary":
        row = [min(count, 1) for count in row]
    counts.append(row)

print("RESULT:", (vocabulary, counts))

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

notes = [
    "Boil the lentils, salt the lentils",
    "Boil the rice",
    "Boil the pasta",
    "Chop the onion",
]

vectorizer = TfidfVectorizer()
first = vectorizer.fit_transform(notes).toarray()[0]

present = first > 0  # words from the other notes have weight 0 in this one
words = vectorizer.get_feature_names_out()[present].tolist()
weights = first[present]

unscaled = TfidfVectorizer(norm=None).fit_transform(notes).toarray()[0]
products = unscaled[present]
length = np.linalg.norm(products)

print("words:", words)
print("RESULT:", weights.round(4).tolist())

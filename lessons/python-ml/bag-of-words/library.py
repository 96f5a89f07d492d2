from sklearn.feature_extraction.text import CountVectorizer

reviews = [
    "A good film, a good cast",
    "Not a good film",
    "Dull film, dull cast, dull plot",
]

vectorizer = CountVectorizer()
sparse = vectorizer.fit_transform(reviews)

vocabulary = vectorizer.get_feature_names_out().tolist()
counts = sparse.toarray()
tokens = counts.sum(axis=1)  # in each review
zeros = counts.size - sparse.nnz
print("cells stored:", sparse.nnz)
print("RESULT:", (vocabulary, counts.tolist()))

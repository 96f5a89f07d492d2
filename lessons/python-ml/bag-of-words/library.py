from sklearn.feature_extraction.text import CountVectorizer

reviews = [
    "A good film, a good cast",
    "Not a good film",
    "Dull film, dull cast, dull plot",
]
shortest = 2
terms = "words"
cell = "count"
stop_words = None

pattern = r"\w\w+" if shortest == 2 else r"\w+"
stops = CountVectorizer(token_pattern=pattern).build_analyzer()(stop_words or "")
ranges = {"words": (1, 1), "bigrams": (2, 2), "both": (1, 2), "trigrams": (3, 3)}
vectorizer = CountVectorizer(
    token_pattern=pattern, stop_words=stops, ngram_range=ranges[terms], binary=cell == "binary"
)
sparse = vectorizer.fit_transform(reviews)

vocabulary = vectorizer.get_feature_names_out().tolist()
counts = sparse.toarray()
size = len(vocabulary)
tokens = counts.sum(axis=1)  # in each document
zeros = counts.size - sparse.nnz
print("cells stored:", sparse.nnz)
print("RESULT:", (vocabulary, counts.tolist()))

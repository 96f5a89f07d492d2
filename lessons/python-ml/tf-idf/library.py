import numpy as np
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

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

counter = CountVectorizer(token_pattern=r"\w\w+" if shortest == 2 else r"\w+")
everything = counter.fit_transform(notes).toarray()
present = everything[document - 1] > 0  # other words have weight 0 in this document
words = counter.get_feature_names_out()[present].tolist()
table = everything[:, present]
counts, dfs = table[document - 1], np.count_nonzero(table, axis=0)
size = counts.sum()

weigher = TfidfTransformer(smooth_idf=idf_rule == "smooth").fit(table)
ln_base = np.log({"log2": 2, "log10": 10}.get(idf_rule, np.e))
if idf_rule != "smooth":
    weigher.idf_ = (weigher.idf_ - 1) / ln_base
idfs = weigher.idf_

tfs = np.divide(counts, size if tf_rule == "share" else 1)
if tf_rule == "log":
    damper = TfidfTransformer(sublinear_tf=True, use_idf=False).set_params(norm=None)
    tfs = 1 + (damper.fit_transform([counts]).toarray()[0] - 1) / ln_base

weights = weigher.transform([tfs]).toarray()[0]
products = weigher.set_params(norm=None).transform([tfs]).toarray()[0]
length = np.linalg.norm(products)

print("words:", words)
print("RESULT:", weights.round(4).tolist())

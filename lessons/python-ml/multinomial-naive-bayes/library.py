import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

spam = ["win cash now", "win free cash"]
genuine = ["lunch now", "free for lunch", "bring cash for lunch"]
message = "win cash now please"
alpha = 1
shortest = 2

texts = spam + genuine
y = [1] * len(spam) + [2] * len(genuine)
classes = sorted(set(y))

counter = CountVectorizer(token_pattern=r"\w\w+" if shortest == 2 else r"\w+")
X, new = counter.fit_transform(texts), counter.transform([message])
given_priors = None  # so they come from the classes' sizes

# With no smoothing at all, it would take the logarithm of 0.
model = MultinomialNB(alpha=alpha or 1e-305, class_prior=given_priors).fit(X, y)
size = model.n_features_in_
priors = np.exp(model.class_log_prior_)
scores = np.exp(model.predict_joint_log_proba(new)[0])

chances = model.predict_proba(new)[0]
predicted = classes[chances.round(10).argmax()]  # the first, in a tie
print("RESULT:", round(float(chances[0]), 4))

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

spam = ["win cash now", "win free cash"]
genuine = ["lunch now", "free for lunch", "bring cash for lunch"]
message = "win cash now please"

labels = ["spam"] * len(spam) + ["genuine"] * len(genuine)
counter, bayes = CountVectorizer(), MultinomialNB(alpha=1)
model = make_pipeline(counter, bayes)
model.fit(spam + genuine, labels)

size = len(counter.vocabulary_)
prior = np.exp(bayes.class_log_prior_[1])
log_scores = bayes.predict_joint_log_proba(counter.transform([message]))
genuine_score, spam_score = np.exp(log_scores[0])

chance = model.predict_proba([message])[0, 1]
print("columns:", model.classes_.tolist())
print("RESULT:", round(float(chance), 4))

import math
import re

spam = ["win cash now", "win free cash"]
genuine = ["lunch now", "free for lunch", "bring cash for lunch"]
message = "win cash now please"

spam_words = re.findall(r"\w\w+", " ".join(spam).lower())
genuine_words = re.findall(r"\w\w+", " ".join(genuine).lower())
if not spam_words or not genuine_words:
    raise ValueError("each class needs a word of two or more letters")

vocabulary = set(spam_words + genuine_words)
size = len(vocabulary)
words = re.findall(r"\w\w+", message.lower())
known = [word for word in words if word in vocabulary]

n_spam = len(spam_words)
n_genuine = len(genuine_words)
in_spam = []
in_genuine = []
for word in known:
    in_spam.append((spam_words.count(word) + 1) / (n_spam + size))
    in_genuine.append((genuine_words.count(word) + 1) / (n_genuine + size))

prior = len(spam) / (len(spam) + len(genuine))
spam_score = prior * math.prod(in_spam)
genuine_score = (1 - prior) * math.prod(in_genuine)
if spam_score + genuine_score == 0:
    raise ValueError("both scores have shrunk to zero: shorten the message")

chance = spam_score / (spam_score + genuine_score)
print("RESULT:", round(chance, 4))

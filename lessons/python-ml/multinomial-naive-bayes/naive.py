import math
import re

spam = ["win cash now", "win free cash"]
genuine = ["lunch now", "free for lunch", "bring cash for lunch"]
message = "win cash now please"
alpha = 1
shortest = 2

groups = [spam, genuine]
classes = list(range(1, len(groups) + 1))
sizes = [len(group) for group in groups]

pattern = r"\w\w+" if shortest == 2 else r"\w+"
bags = [re.findall(pattern, " ".join(group).lower()) for group in groups]
totals = [len(bag) for bag in bags]
vocabulary = {word for bag in bags for word in bag}
size = len(vocabulary)
if min(totals) == 0:
    raise ValueError("each class needs at least one word to count")

words = re.findall(pattern, message.lower())
known = [word for word in dict.fromkeys(words) if word in vocabulary]
times = [words.count(word) for word in known]
tallies = [[bag.count(word) for bag in bags] for word in known]

priors, likelihoods, scores = [], [], []
for k in range(len(classes)):
    prior = sizes[k] / sum(sizes)
    column = []
    for tally in tallies:
        count = tally[k]
        likelihood = (count + alpha) / (totals[k] + alpha * size)
        column.append(likelihood)
    score = prior * math.prod(p**r for p, r in zip(column, times))
    priors.append(prior)
    likelihoods.append(column)
    scores.append(score)

if sum(scores) < 1e-290:
    raise ValueError("every score is 0 or too small to hold: smooth the counts, or use fewer words")

chances = [score / sum(scores) for score in scores]
winner = [math.isclose(score, max(scores)) for score in scores].index(True)  # the first, in a tie
predicted = classes[winner]
print("RESULT:", round(chances[0], 4))

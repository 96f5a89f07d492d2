import math

from dalib.boosting_stumps import fit_voting_stump

degrees = [12, 16, 22, 26, 30, 44]
rose = [-1, -1, 1, 1, 1, -1]  # 1 if the dough rose well
rounds = 3
formula = "whole"  # or "half", for a half in front of the logarithm
criterion = "gini"

columns = [degrees]  # a list for each feature
n = len(rose)
if len(columns[0]) != n or len(set(rose)) != 2:
    raise ValueError("give each case one of two classes, with some of each")
positive = max(rose)
signs = [1 if label == positive else -1 for label in rose]

weights = [1 / n] * n
scores = [0] * n
says, record = [], []
for _ in range(rounds):
    feature, threshold, left, right = fit_voting_stump(columns, signs, weights, criterion)
    votes = [left if value <= threshold else right for value in columns[feature]]
    missed = [w for w, vote, sign in zip(weights, votes, signs) if vote != sign]
    error = sum(missed)
    if error == 0:
        raise ValueError(f"a stump at {threshold:g} makes no mistakes, so its α is infinite")
    if error > 0.5 - 1e-9:  # no better than a coin
        break

    if formula == "half":
        say = math.log((1 - error) / error) / 2
        up, down = math.exp(say), math.exp(-say)
    else:
        say = math.log((1 - error) / error)
        up, down = math.exp(say), 1
    says.append(say)
    scores = [score + say * vote for score, vote in zip(scores, votes)]

    raised = [w * (down if vote == sign else up) for w, vote, sign in zip(weights, votes, signs)]
    total = sum(raised)
    weights = [w / total for w in raised]
    record.append((feature, threshold, left, right, error, votes, raised, weights))

if not says:
    raise ValueError("no stump has an error below a half, so boosting cannot start")
print("scores:", [round(score, 4) for score in scores])
print("RESULT:", [round(say, 4) for say in says])

from math import ceil

hires = [18, 22, 19, 23, 21, 24, 20, 26, 24, 28]  # bicycles hired each day
test_share = 0.25

if not 0 < test_share < 1:
    raise ValueError("the test share must lie between 0 and 1")

n = len(hires)
n_test = ceil(test_share * n)
n_train = n - n_test
if n_train < 1:
    raise ValueError("that leaves nothing to train on")

train = hires[:n_train]
test = hires[n_train:]

prediction = sum(train) / len(train)  # this is all the training there is

misses = [abs(actual - prediction) for actual in test]
test_error = sum(misses) / n_test
print("train:", train)
print("test:", test)
print("RESULT:", (n_train, n_test, test_error and round(test_error, 4)))

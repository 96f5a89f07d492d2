train = [55, 40, 90, 70, 50]  # floor areas in square metres
new = [60, 100]
new_min = 0
new_max = 1

if new_min >= new_max:
    raise ValueError("the new minimum must be below the new maximum")

low = min(train)
high = max(train)
span = high - low
if span <= 0:
    raise ValueError("the maximum must be above the minimum, or there is no range to divide by")

shares_train = [(x - low) / span for x in train]
shares_new = [(x - low) / span for x in new]
scaled_train = [new_min + share * (new_max - new_min) for share in shares_train]
scaled_new = [new_min + share * (new_max - new_min) for share in shares_new]

print("training:", [round(value, 4) for value in scaled_train])
print("RESULT:", [round(value, 4) for value in scaled_new])

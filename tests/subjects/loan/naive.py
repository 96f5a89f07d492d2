principal = 250000
yearly_rate = 0.045
months = 6

r = yearly_rate / 12
payment = round(principal * r / (1 - (1 + r) ** -months), 2)

balance = principal
total_interest = 0
for _month in range(months):
    interest = round(balance * r, 2)
    repaid = payment - interest
    balance -= repaid
    total_interest += interest

print("RESULT:", payment)

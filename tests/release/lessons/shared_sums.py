def average(values):
    shared_total = sum(values)
    return shared_total / len(values)

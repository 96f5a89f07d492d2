def weigh(mark, weight):
    product = mark * weight
    return product

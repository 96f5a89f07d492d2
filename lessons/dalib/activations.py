"""The activation and loss functions of a small network, by name."""

import math


def activate(z, name):
    if abs(z) > 1e50:
        raise ValueError("a unit's total is too large: use smaller numbers, or a smaller rate")
    if name == "sigmoid":
        return 1 / (1 + math.exp(-z)) if z > -700 else math.exp(z)
    if name == "tanh":
        return math.tanh(z)
    return max(0, z) if name == "relu" else z


def slope(h, name):
    """The function's derivative, at the place where it gives h. ReLU's is taken as 0 at 0."""
    if name == "sigmoid":
        return h * (1 - h)
    if name == "tanh":
        return 1 - h**2
    return 0 if name == "relu" and h == 0 else 1


def loss_of(p, y, name):
    if name == "half-squared":
        return (p - y) ** 2 / 2
    if name == "squared":
        return (p - y) ** 2
    if not 1e-11 < p < 1 - 1e-11:
        raise ValueError("the output is too near 0 or 1 for the log loss: use smaller numbers")
    return -y * math.log(p) - (1 - y) * math.log(1 - p)

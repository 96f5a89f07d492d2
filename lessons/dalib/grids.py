"""The work at one stop of a kernel that slides over a grid."""


def patch_at(band, left, width):
    """That many columns of these rows, from column `left`."""
    return [line[left : left + width] for line in band]


def products_total(one, other):
    """Multiply two grids cell by cell, and add up."""
    return sum(a * b for line, partner in zip(one, other) for a, b in zip(line, partner))

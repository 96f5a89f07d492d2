"""The functions that every expression of lesson.md may use, which need no trace."""

import math
from fractions import Fraction

from byhand.model.lesson import Names
from byhand.model.numbers import percent, rounded


def linspace(start: float, stop: float, count: int = 60) -> list[float]:
    """Evenly spaced numbers, with both ends."""
    return [start + (stop - start) * i / (count - 1) for i in range(count)]


def fraction(value: float) -> Fraction | float:
    """The value as a fraction, if a fairly small one equals it."""
    nearest = Fraction(value).limit_denominator(10_000)
    return nearest if math.isclose(nearest, value, rel_tol=1e-13) else value


BASICS: Names = {
    "math": math,
    "linspace": linspace,
    "fraction": fraction,
    "rounded": rounded,
    "percent": percent,
}

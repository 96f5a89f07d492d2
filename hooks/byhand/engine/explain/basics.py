"""The functions that every expression of lesson.md may use, which need no trace."""

import math
from fractions import Fraction
from typing import Any

from byhand.model.lesson import Names
from byhand.model.numbers import interval, money, percent, rounded, significant
from byhand.model.pencil import Pencil


def linspace(start: float, stop: float, count: int = 60) -> list[float]:
    """Evenly spaced numbers, with both ends."""
    width = Pencil(stop) - start
    return [start + width * i / (count - 1) for i in range(count)]


def fraction(value: float) -> Fraction | float:
    """The value as a fraction, if a fairly small one equals it."""
    nearest = Fraction(value).limit_denominator(10_000)
    return nearest if math.isclose(nearest, value, rel_tol=1e-13) else value


def close(a: Any, b: Any, tolerance: float | None = None) -> bool:
    """Equal in their first nine digits. Takes numbers, or lists of them."""
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(close(p, q, tolerance) for p, q in zip(a, b, strict=True))
    return math.isclose(
        a, b, rel_tol=1e-9 if tolerance is None else tolerance, abs_tol=tolerance or 0
    )


BASICS: Names = {
    "close": close,
    "linspace": linspace,
    "fraction": fraction,
    "rounded": rounded,
    "percent": percent,
    "significant": significant,
    "money": money,
    "interval": interval,
}

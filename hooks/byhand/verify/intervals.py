"""Arithmetic on ranges, since a number on the page stands for all that round to it."""

import itertools
import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple, Self


class Interval(NamedTuple):
    """Every number from `low` to `high`."""

    low: Fraction
    high: Fraction

    @classmethod
    def around(cls, middle: Fraction, reach: Fraction | int = 0) -> Self:
        """The numbers within `reach` of one."""
        return cls(middle - reach, middle + reach)

    def meets(self, other: "Interval") -> bool:
        """Whether some number is in both."""
        return self.low <= other.high and other.low <= self.high


def through(function: Callable[..., Any], *given: Interval) -> Interval:
    """The range of a function whose extremes are at its arguments' ends, or at 0."""
    points = [{*one, *([Fraction(0)] if one.low < 0 < one.high else [])} for one in given]
    found = [function(*arguments) for arguments in itertools.product(*points)]
    low, high = Fraction(min(found)), Fraction(max(found))
    slack = max(abs(low), abs(high)) / 10**12 if any(isinstance(v, float) for v in found) else 0
    return Interval(low - slack, high + slack)


def power(base: Fraction, exponent: Fraction) -> Fraction | float:
    """Exactly, where that is quick."""
    if (
        exponent.denominator == 1
        and abs(exponent) * max(base.as_integer_ratio(), key=abs).bit_length() < 20_000
    ):
        return base ** int(exponent)
    return math.pow(base, exponent)


def whole(function: Callable[..., int]) -> Callable[..., int]:
    """A function of small whole numbers, which raises ValueError for any other."""

    def checked(*given: Fraction) -> int:
        if any(number.denominator != 1 or number > 2000 for number in given):
            raise ValueError
        return function(*map(int, given))

    return checked

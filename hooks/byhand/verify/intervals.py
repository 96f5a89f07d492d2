"""Arithmetic on ranges, since a number on the page stands for all that round to it."""

import itertools
import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple, Self

from byhand.model.arithmetic import Arithmetic, Operation
from byhand.model.solution import Said


class Interval(NamedTuple):
    """Every number from `low` to `high`."""

    low: Fraction
    high: Fraction

    @classmethod
    def around(cls, middle: Fraction, reach: Fraction | int = 0) -> Self:
        """The numbers within `reach` of one."""
        return cls(middle - reach, middle + reach)

    def meets(self, other: Interval) -> bool:
        """Whether some number is in both."""
        return self.low <= other.high and other.low <= self.high


def _through(function: Callable[..., Any], *given: Interval) -> Interval:
    """The range of a function whose extremes are at its arguments' ends, or at 0."""
    points = [{*one, *([Fraction(0)] if one.low < 0 < one.high else [])} for one in given]
    found = [function(*arguments) for arguments in itertools.product(*points)]
    low, high = Fraction(min(found)), Fraction(max(found))
    slack = max(abs(low), abs(high)) / 10**12 if any(isinstance(v, float) for v in found) else 0
    return Interval(low - slack, high + slack)


def _power(base: Fraction, exponent: Fraction) -> Fraction | float:
    """Exactly, where that is quick."""
    if (
        exponent.denominator == 1
        and abs(exponent) * max(base.as_integer_ratio(), key=abs).bit_length() < 20_000
    ):
        return base ** int(exponent)
    return math.pow(base, exponent)


def _whole(function: Callable[..., int]) -> Callable[..., int]:
    """A function of small whole numbers, which raises ValueError for any other."""

    def checked(*given: Fraction) -> int:
        if any(number.denominator != 1 or number > 2000 for number in given):
            raise ValueError
        return function(*map(int, given))

    return checked


def _exclusive_or(a: Fraction, b: Fraction) -> Fraction | float:
    return int(a) ^ int(b) if a.denominator == b.denominator == 1 else _power(a, b)


_FUNCTIONS: dict[Operation, Callable[..., Any]] = {
    Operation.ADD: operator.add,
    Operation.SUBTRACT: operator.sub,
    Operation.MULTIPLY: operator.mul,
    Operation.DIVIDE: operator.truediv,
    Operation.NEGATE: operator.neg,
    Operation.POWER: _power,
    Operation.XOR: _exclusive_or,
    Operation.SQRT: math.sqrt,
    Operation.LOG: math.log,
    Operation.EXP: math.exp,
    Operation.ABS: abs,
    Operation.SIN: math.sin,
    Operation.COS: math.cos,
    Operation.TAN: math.tan,
    Operation.FLOOR: math.floor,
    Operation.CEIL: math.ceil,
    Operation.FACTORIAL: _whole(math.factorial),
    Operation.COMB: _whole(math.comb),
}


def range_of(side: Arithmetic, numbers: Mapping[int, Said], *, as_typed: bool = False) -> Interval:
    """All that a side may come to, given what its slots state."""
    if side.operation is Operation.CONSTANT:
        return Interval.around(Fraction(side.constant), 0 if as_typed else Fraction(side.reach))
    if side.operation is Operation.SLOT:
        low, high = sorted(numbers[side.slot][:2])
        slack = 0 if low == high and low.denominator == 1 else max(abs(low), abs(high)) / 10**9
        slack += numbers[side.slot].reach
        return Interval(low - slack, high + slack)
    parts = [range_of(part, numbers, as_typed=as_typed) for part in side.parts]
    if side.operation in (Operation.POWER, Operation.XOR) and abs(parts[1].high) > 3:
        parts[0] = range_of(
            side.parts[0], numbers, as_typed=True
        )  # a high power blows a rounding up
    return _through(_FUNCTIONS[side.operation], *parts)

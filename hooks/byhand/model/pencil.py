"""Pencil arithmetic: numbers that follow the digits typed, and not their binary neighbours.

A `Pencil` is a float that also holds its value in decimal, to many more digits than are trusted.
Numbers that agree in all the trusted digits are equal, so 1/3 * 3 - 1 is a real zero.
"""

import math
import operator
import re
from collections.abc import Callable
from decimal import ROUND_FLOOR, ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, Self

TRUSTED_DIGITS = 45
CARRIED = Context(prec=70)
TRUSTED = Context(prec=TRUSTED_DIGITS, rounding=ROUND_HALF_UP)
UNLIMITED = Context(prec=10**6, rounding=ROUND_HALF_UP)  # for steps that must not round again
_RELIABLE = Context(prec=15)  # the digits that any float holds
_ZERO, _ONE = Decimal(0), Decimal(1)


def decimal_of(value: Any) -> Decimal:
    """Any real number's value on paper. For anything else it raises TypeError."""
    if isinstance(value, Pencil):
        return value.decimal
    if isinstance(value, int | Decimal):
        return Decimal(value)
    if isinstance(value, float):
        return _stood_for(value)
    if isinstance(value, Fraction):
        return CARRIED.divide(value.numerator, value.denominator)
    raise TypeError(f"must be real number, not {type(value).__name__}")


def trusted(value: Any) -> Decimal:
    """A number's value on paper, less the digits that are only carried."""
    return Decimal(value) if isinstance(value, int) else TRUSTED.plus(decimal_of(value))


@lru_cache(maxsize=1024)
def _stood_for(value: float) -> Decimal:
    """A plain float, as from `statistics`, is taken for the simplest number that gives it."""
    digits = Decimal(float.__repr__(value or 0.0))  # paper has no −0
    if not digits.is_finite() or (reliable := _RELIABLE.plus(digits)) == digits:
        return digits
    simple = Fraction(value).limit_denominator(100_000)
    return decimal_of(simple) if float(simple) == value else reliable


def of(value: Decimal) -> Pencil:
    """The number with this value."""
    number = float.__new__(Pencil, value or 0.0)
    number.decimal = value
    return number


def add(a: Decimal, b: Decimal) -> Decimal:
    """A sum, which is 0 if nothing trusted is left of it."""
    total = CARRIED.add(a, b)
    cancelled = a and total.adjusted() < a.adjusted() - TRUSTED_DIGITS and total.is_finite()
    return _ZERO if cancelled else total


def subtract(a: Decimal, b: Decimal) -> Decimal:
    """A difference, likewise."""
    return add(a, b.copy_negate())


def floor_divide(a: Decimal, b: Decimal) -> Decimal:
    """As `//`."""
    return TRUSTED.plus(CARRIED.divide(a, b)).to_integral_value(ROUND_FLOOR)


def modulo(a: Decimal, b: Decimal) -> Decimal:
    """As `%`."""
    return subtract(a, CARRIED.multiply(b, floor_divide(a, b)))


def power(a: Decimal, b: Decimal) -> Decimal:
    """As `**`."""
    if not a and b < 0:
        raise ZeroDivisionError
    halves = TRUSTED.multiply(b, 2)
    if halves != halves.to_integral_value():
        return CARRIED.power(a, b)
    if int(halves) % 2:  # far quicker than a logarithm
        return CARRIED.power(CARRIED.sqrt(a), halves)
    return CARRIED.power(a, TRUSTED.plus(b))


def _arithmetic(
    on_paper: Callable[[Decimal, Decimal], Decimal], usual: Callable[[float, float], Any]
) -> tuple[Any, Any]:
    def work(a: Any, b: Any) -> Any:
        try:
            return of(on_paper(decimal_of(a), decimal_of(b)))
        except ArithmeticError:  # Python then gives its own error, or infinity, or a complex root
            return usual(float(a), float(b))

    def forward(self: Any, other: Any) -> Any:
        return work(self, other) if isinstance(other, _REAL) else NotImplemented

    def backward(self: Any, other: Any) -> Any:
        return work(other, self) if isinstance(other, _REAL) else NotImplemented

    return forward, backward


def _comparison(holds: Callable[[Any, Any], bool]) -> Any:
    def compare(self: Any, other: Any) -> Any:
        if not isinstance(other, _REAL):
            return NotImplemented
        a, b = TRUSTED.plus(self.decimal), TRUSTED.plus(decimal_of(other))
        return holds(math.nan, 0) if a.is_nan() or b.is_nan() else holds(a, b)

    return compare


def _whole(usual: Callable[[Any], int]) -> Any:
    return lambda self: usual(trusted(self))


class Pencil(float):
    """A number on paper. It stands in for `float`, and Python's own code sees the nearest one."""

    __slots__ = ("decimal",)
    decimal: Decimal

    def __new__(cls, value: Any = 0.0) -> Self:
        """Read a value as `float` would."""
        if isinstance(value, (*_REAL, Decimal)):
            digits = decimal_of(value)
        else:
            digits = Decimal(repr(float(value)))
        kind = Given if isinstance(value, str | Given) else cls
        number: Any = float.__new__(kind, digits or 0.0)
        number.decimal = digits
        return number  # type: ignore[no-any-return]

    __add__, __radd__ = _arithmetic(add, operator.add)
    __sub__, __rsub__ = _arithmetic(subtract, operator.sub)
    __mul__, __rmul__ = _arithmetic(CARRIED.multiply, operator.mul)
    __truediv__, __rtruediv__ = _arithmetic(CARRIED.divide, operator.truediv)
    __floordiv__, __rfloordiv__ = _arithmetic(floor_divide, operator.floordiv)
    __mod__, __rmod__ = _arithmetic(modulo, operator.mod)
    __pow__, __rpow__ = _arithmetic(power, operator.pow)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __int__ = __trunc__ = _whole(int)
    __floor__, __ceil__ = _whole(math.floor), _whole(math.ceil)
    __hash__ = float.__hash__

    def __divmod__(self, other: Any) -> Any:
        return self // other, self % other

    def __rdivmod__(self, other: Any) -> Any:
        return other // self, other % self

    def __neg__(self) -> Pencil:
        return type(self)(self.decimal.copy_negate())

    def __abs__(self) -> Pencil:
        return -self if self.decimal.is_signed() else self

    def __pos__(self) -> Self:
        return self

    def __bool__(self) -> bool:
        return bool(self.decimal)

    def __round__(self, places: Any = None) -> Any:
        """A half goes away from zero, except that to a whole number Python's rule stands."""
        if places is None:
            return round(trusted(self))
        if not self.decimal.is_finite():
            return self
        rule = ROUND_HALF_UP if places else ROUND_HALF_EVEN
        number = Rounded(trusted(self).quantize(_ONE.scaleb(-places), rule, UNLIMITED))
        number.before = getattr(self, "before", self)
        return number

    def __format__(self, layout: str) -> str:
        places = re.search(r"\.(\d+)([f%])$", layout)
        rounds = places and int(places[1]) + 2 * (places[2] == "%")
        return float.__format__(round(self, rounds) if rounds else self, layout)

    def __reduce__(self) -> Any:
        return type(self), (self.decimal,)

    def is_integer(self) -> bool:
        """Whether it is whole."""
        return self.decimal.is_finite() and self == int(self)

    def as_integer_ratio(self) -> tuple[int, int]:
        """The simplest fraction that it equals, which `Fraction` and `statistics` ask for."""
        exact = Fraction(self.decimal)
        simple = exact.limit_denominator(10**15)
        return (simple if self == simple else exact).as_integer_ratio()


class Given(Pencil):
    """A number that was typed or read as data, and so is shown with all its digits."""

    __slots__ = ()


class Rounded(Pencil):
    """What `round` gave."""

    __slots__ = ("before",)
    before: Pencil


_REAL = (float, int, Fraction)


def as_typed(value: Any) -> Any:
    """A constant of a script's source, as a run on paper has it."""
    return Pencil(repr(value)) if type(value) is float else value

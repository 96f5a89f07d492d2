"""The one place that decides how a number is written, and whether that is exact."""

import math
from dataclasses import dataclass, field, replace
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import TypeAlias, TypeGuard

from byhand.model.catalogue import say

Number: TypeAlias = int | float | Fraction | Decimal

PLACES = 4
_WIDE = Context(prec=60, rounding=ROUND_HALF_UP)
_SUPERSCRIPT = str.maketrans("-−0123456789", "⁻⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def superscript(digits: str) -> str:
    """A whole number in raised characters."""
    return digits.translate(_SUPERSCRIPT)


def is_number(value: object) -> TypeGuard[Number]:
    """Whether this is a real number. True and False are not."""
    return isinstance(value, Number) and not isinstance(value, bool)


def is_finite(value: object) -> TypeGuard[Number]:
    """Whether this is a number, and neither infinite nor undefined."""
    return is_number(value) and (isinstance(value, int | Fraction) or math.isfinite(value))


def fits_a_float(value: object) -> TypeGuard[Number]:
    """Whether this is a number that float() takes, with room left for arithmetic."""
    return is_finite(value) and -1e99 < value < 1e99


@dataclass(frozen=True)
class Shown:
    """A number as the reader sees it: `digits` × 10 ** `exponent`, then `unit`."""

    digits: str
    exact: bool = True
    exponent: int = 0
    unit: str = ""
    unrounded: Number | None = field(default=None, compare=False, repr=False)

    @cached_property
    def value(self) -> Fraction:
        """What the digits stand for."""
        return Fraction(self.digits) * Fraction(10) ** self.exponent

    @cached_property
    def last_place(self) -> Fraction:
        """The size of one step in the last digit that rounding keeps."""
        places = max(len(self.digits.partition(".")[2]), 3 if self.exponent else PLACES)
        return Fraction(10) ** (self.exponent - places)

    @property
    def negative(self) -> bool:
        """Whether it starts with a minus sign."""
        return self.digits.startswith("-")

    def __str__(self) -> str:
        power = f" × 10{superscript(str(self.exponent))}" if self.exponent else ""
        return self.digits.replace("-", "−") + power + self.unit


@lru_cache(maxsize=4096, typed=True)
def shown(value: Number, places: int = PLACES) -> Shown:
    """Write `value` exactly if that takes few digits, and otherwise round it."""
    if not is_finite(value):
        return Shown(say("number.undefined") if math.isnan(value) else "∞" if value > 0 else "-∞")
    if is_residue(value):
        return Shown("0", exact=False)
    number = _decimal(value)
    size = number.adjusted() if number else 0
    if size < -5 or size >= 15:
        mantissa = shown(number.scaleb(-size, _WIDE), places - 1)
        if isinstance(value, int) and size < 24:
            return Shown(str(value))
        return Shown(mantissa.digits, mantissa.exact, size)
    places += max(0, -size - 2)  # a small number keeps three significant digits
    longer = rounded(value, places + 2)
    if longer.exact:
        return Shown(longer.digits.rstrip("0").rstrip("."))
    return rounded(value, places)


def rounded(value: Number, places: int = 0) -> Shown:
    """Write `value` with just this many decimals. Halves go away from zero, as on paper."""
    if not is_finite(value) or not -(10**30) < value < 10**30:
        return replace(shown(value), unrounded=value)
    number = _decimal(value)
    kept = number.quantize(Decimal(1).scaleb(-places), context=_WIDE)
    # Binary arithmetic leaves an error near the 16th digit, which is not a rounding of ours.
    slack = min(1e-9, 1e-12 * max(1, abs(float(kept)))) if isinstance(value, float) and kept else 0
    return Shown(f"{kept if kept else abs(kept):f}", abs(kept - number) <= slack, unrounded=value)


def percent(value: Number, places: int = 1) -> Shown:
    """Write a share such as 0.256 as 25.6%."""
    share = rounded(value * 100, places)
    digits = shown(share.value).digits if share.exact and is_finite(value) else share.digits
    return Shown(digits, share.exact, unit="%", unrounded=value)


def is_residue(value: object) -> bool:
    """Whether this is what two nearly equal floats leave when subtracted: tiny, with few bits."""
    return (
        isinstance(value, float)
        and 1e-40 < abs(value) < 1e-11
        and abs(value.as_integer_ratio()[0]) < 4096
    )


def has_float_error(value: object) -> bool:
    """Whether the raw value has a long tail, as 1.5999999999999996 does, that paper would not."""
    return isinstance(value, float) and len(repr(value)) > 15 and shown(value).exact


def _decimal(value: Number) -> Decimal:
    if isinstance(value, Fraction):
        return _WIDE.divide(value.numerator, value.denominator)
    return Decimal(float.__repr__(value) if isinstance(value, float) else value)

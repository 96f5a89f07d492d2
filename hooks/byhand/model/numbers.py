"""The one place that decides how a number is written, and whether that is exact."""

import math
import re
import unicodedata
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, TypeGuard

from byhand.model.catalogue import say
from byhand.model.pencil import UNLIMITED, Given, Pencil, decimal_of, of, trusted
from byhand.model.styles import MOST_DIGITS, USUAL, Style, read_style

Number = int | float | Fraction | Decimal  # no `type` alias, which isinstance would refuse

PLACES = 4
_LONGEST_WHOLE = 60  # digits
_SUPERSCRIPT = str.maketrans("-−0123456789", "⁻⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def superscript(digits: str) -> str:
    """A whole number in raised characters."""
    return digits.translate(_SUPERSCRIPT)


def lowered(index: str) -> str:
    """An index as plain text: in lowered characters if it is all digits."""
    if re.fullmatch("[0-9,]+", index):
        return index.translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
    return f"_{index}" if index.isalnum() else f"_({index})"


def is_number(value: object) -> TypeGuard[Number]:
    """Whether this is a real number. True and False are not."""
    return isinstance(value, Number) and not isinstance(value, bool)


def is_finite(value: object) -> TypeGuard[Number]:
    """Whether this is a number, and neither infinite nor undefined."""
    if isinstance(value, Pencil | Decimal):
        return decimal_of(value).is_finite()
    return is_number(value) and (not isinstance(value, float) or math.isfinite(value))


def fits_a_float(value: object) -> TypeGuard[Number]:
    """Whether this is a number that float() takes, with room left for arithmetic."""
    return is_finite(value) and -1e99 < (float(value) if isinstance(value, float) else value) < 1e99


@dataclass(frozen=True)
class Shown:
    """A number as the reader sees it: `digits` × 10 ** `exponent`. The digits may be 1/7."""

    digits: str
    exact: bool = True
    exponent: int = 0
    places: int = PLACES  # the decimals that it is right to, whether or not zeros are written
    style: Style = USUAL
    percent: bool = False
    unrounded: Number | None = field(default=None, compare=False, repr=False)

    @cached_property
    def value(self) -> Fraction:
        """What the digits stand for."""
        return Fraction(self.digits) * Fraction(10) ** self.exponent

    @property
    def keyed(self) -> int | Pencil:
        """The same, as a calculator takes it."""
        if "/" in self.digits:
            return Pencil(self.value)
        if self.exponent or "." in self.digits:
            return of(Decimal(f"{self.digits}e{self.exponent}"))
        return int(self.digits)

    @property
    def negative(self) -> bool:
        """Whether it starts with a minus sign."""
        return self.digits.startswith("-")

    @property
    def figures(self) -> str:
        """The sign, any currency, and the digits with their separators."""
        digits, currency = self.digits.lstrip("-"), "" if self.unit else self.style.unit
        if self.style.thousands:
            digits = re.sub(r"^\d+(?![\d/])", lambda whole: f"{int(whole[0]):,}", digits)
        return "−" * self.negative + currency + digits

    @property
    def unit(self) -> str:
        """What follows the number, with any space before it."""
        unit = "%" if self.percent else self.style.unit
        if not unit or unicodedata.category(unit[-1]) == "Sc" and unit != "¢":
            return ""
        return unit if unit in ("%", "°") else f"\xa0{unit}"

    def dressed(self, style: Style) -> Shown:
        """The same digits, with the unit and separators of a style."""
        thousands = style.thousands or self.style.thousands
        return replace(
            self, style=replace(self.style, unit=style.unit or self.style.unit, thousands=thousands)
        )

    def __str__(self) -> str:
        power = f" × 10{superscript(str(self.exponent))}" if self.exponent else ""
        return self.figures + power + self.unit


def to_places(value: Any, places: int) -> Decimal:
    """A number rounded as on paper, where halves go away from zero."""
    return trusted(value).quantize(Decimal((0, (1,), -places)), context=UNLIMITED)


def shown(value: Number, style: Style = USUAL, extra: int = 0) -> Shown:
    """Write `value` exactly if that takes few digits. Otherwise round it, with `extra` more."""
    if not is_finite(value):
        return Shown(say("number.undefined") if math.isnan(value) else "∞" if value > 0 else "-∞")
    if fraction := _as_fraction(value, style):
        return Shown(str(fraction), style=style, unrounded=value)
    number = trusted(value)
    usual = _places(number, style)
    places = usual + extra
    needed = -int(number.normalize(UNLIMITED).as_tuple().exponent)
    if isinstance(value, Decimal) and 0 < -int(value.as_tuple().exponent) <= places + 2:
        needed = -int(value.as_tuple().exponent)  # its author chose its zeros
    exact = needed <= _room(value, number, places, style)
    places = max(places, needed) if exact else places
    filled = style.strict or (style.money and not isinstance(value, int))
    kept = to_places(number, (max(needed, usual) if filled else needed) if exact else places)
    size = kept.adjusted() if kept and _is_scientific(value, kept, style) else 0
    digits = f"{kept.scaleb(-size, UNLIMITED) if kept else kept.copy_abs():f}"
    return Shown(digits, exact, size, places, style, unrounded=value)


def _as_fraction(value: Number, style: Style) -> Fraction | None:
    if isinstance(value, Fraction):
        fits = max(abs(value.numerator), value.denominator) < 10**18
        return (
            value
            if fits and value.denominator > 1 and (style.fraction or not style.strict)
            else None
        )
    if style.fraction and -9 < trusted(value).adjusted() < 15:
        simple = Fraction(decimal_of(value)).limit_denominator(10**9)
        return simple if simple.denominator > 1 and Pencil(value) == simple else None
    return None


def _places(number: Decimal, style: Style) -> int:
    """The decimals to round to. Only money is ever rounded to 0."""
    size = number.adjusted() if number else 0
    if style.significant:
        return style.significant - 1 - size
    if style.decimals is not None and (
        style.money or not number or to_places(number, style.decimals)
    ):
        return style.decimals
    usual = 3 - size if not -5 <= size < 15 else 4 - size if size >= 12 else max(PLACES, 2 - size)
    return max([usual, *(span.places for span in style.spans if span.low <= number <= span.high)])


def _room(value: Number, number: Decimal, places: int, style: Style) -> int:
    """The most decimals that it may take to write a number exactly."""
    size, asked = number.adjusted(), style.significant or style.decimals is not None
    if isinstance(value, Given):
        return max(places, 14 - size)
    if isinstance(value, int) and size < _LONGEST_WHOLE and not style.strict:
        return max(places, 0)
    return places if asked else max(places, PLACES if size < 15 else places) + 2


def _is_scientific(value: Number, kept: Decimal, style: Style) -> bool:
    size, zeros = kept.adjusted(), int(kept.normalize(UNLIMITED).as_tuple().exponent)
    if isinstance(value, int) and not (style.strict and style.significant):
        return size >= _LONGEST_WHOLE or (size >= 24 and size - zeros < 10)
    if style.decimals is not None and size >= -style.decimals:
        return size >= 24
    if style.thousands and size >= 0:
        return size >= 15
    cut = int(kept.as_tuple().exponent) > 0  # its last digits would be zeros that say nothing
    if style.significant:
        return not -4 < size < (5 if cut else 6)
    return not -5 <= size < 15 or zeros >= 6 or (size >= 12 and cut and kept != trusted(value))


def rounded(value: Number, places: int = 0) -> Shown:
    """Write `value` with just this many decimals, unless that would make it 0."""
    return _strictly(value, Style(decimals=places, strict=True))


def significant(value: Number, digits: int = 3) -> Shown:
    """Write `value` with just this many significant digits."""
    return _strictly(value, read_style(f"{digits} significant"))


def money(value: Number, currency: str = "") -> Shown:
    """Write `value` with two decimals and thousands separators."""
    return _strictly(value, replace(read_style("money"), unit=currency))


def _strictly(value: Number, style: Style) -> Shown:
    # Even a number that was typed is rounded when the author asks.
    if not is_number(value):
        raise TypeError(f"this takes a number, not a {type(value).__name__}")
    return shown(of(value.decimal) if isinstance(value, Given) else value, style)


def percent(value: Number, places: int = 1) -> Shown:
    """Write a share such as 0.256 as 25.6%."""
    share = shown(Pencil(value) * 100, Style(decimals=places))
    return replace(share, percent=True, unrounded=value)


class Ends(NamedTuple):
    """The two ends of an interval."""

    low: Shown
    high: Shown

    def __str__(self) -> str:
        return say("number.interval", low=self.low, high=self.high)


def interval(low: Number, high: Number) -> Ends:
    """Two ends, to the place that gives half their gap two digits, and their middle three."""
    if not (is_finite(low) and is_finite(high)) or low == high:
        return Ends(shown(low), shown(high))
    margin, ends = (Pencil(high) - Pencil(low)) / 2, (trusted(low), trusted(high))
    size = max(abs(margin), abs(margin + Pencil(low)))
    places = max(1 - margin.decimal.adjusted(), 2 - trusted(size).adjusted())

    def written(end: Number, size: int) -> Shown:
        digits = min(max(2, places + 1 + size), MOST_DIGITS)
        return rounded(end, digits - 1 - size) if -5 <= size < 12 else significant(end, digits)

    pairs = zip((low, high), ends, strict=True)
    return Ends(*(written(end, digits.adjusted()) if digits else shown(0) for end, digits in pairs))

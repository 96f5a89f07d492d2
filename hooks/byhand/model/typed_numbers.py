"""The one grammar of a number as a person types it. The page's script compiles it too."""

import re
from fractions import Fraction
from typing import NamedTuple

_EXPONENT = r"(?:[eE]|\s*[x×*]\s*10\^)(?P<exponent>[-+−–]?\d{1,3})"
_SIGN = r"(?P<sign>[-+−–]?)"
# A text may fit both spellings, as 1,250 does. Then it has two readings.
SPELLINGS = (
    rf"{_SIGN}(?P<whole>[1-9]\d{{0,2}}(?:[, ]\d{{3}})+)(?:\.(?P<decimals>\d*))?(?:{_EXPONENT})?",
    rf"{_SIGN}(?=[.,]?\d)(?P<whole>\d*)(?:[.,](?P<decimals>\d*))?(?:{_EXPONENT})?",
)
WRAPPING = r"\s*(?P<top>[^/%]*?)\s*(?:/\s*(?P<bottom>[^/%]*?)\s*)?(?P<percent>%?)\s*"


class Reading(NamedTuple):
    """One thing that a typed number may mean."""

    value: Fraction
    places: int | None  # the decimals that it was given to; None for a fraction
    whole: bool = False  # typed with no decimals, exponent or fraction
    grouped: bool = False  # its commas or spaces part thousands
    percent: bool = False


def readings(text: str) -> list[Reading]:
    """Each thing that the text may mean: none if it is no number, and two if it is ambiguous."""
    if not (parts := re.fullmatch(WRAPPING, text)):
        return []
    found = _plain(parts["top"])
    if parts["bottom"] is not None:
        bottoms = [bottom.value for bottom in _plain(parts["bottom"]) if bottom.value]
        found = [Reading(top.value / bottom, None) for top in found for bottom in bottoms]
    if not parts["percent"]:
        return found
    return [
        Reading(r.value / 100, None if r.places is None else r.places + 2, percent=True)
        for r in found
    ]


def _plain(text: str) -> list[Reading]:
    found = []
    for spelling in SPELLINGS:
        if len(text) < 400 and (parts := re.fullmatch(spelling, text, re.ASCII)):
            decimals = parts["decimals"] or ""
            digits = re.sub("[, ]", "", parts["whole"]) + decimals
            places = len(decimals) - _signed(parts["exponent"] or "0")
            value = _signed(parts["sign"] + digits) / Fraction(10) ** places
            whole = parts["decimals"] is None and parts["exponent"] is None
            found.append(Reading(value, places, whole, spelling is SPELLINGS[0]))
    return found


def _signed(digits: str) -> int:
    return int(re.sub("[−–]", "-", digits))

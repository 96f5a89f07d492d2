"""How an author asks for numbers to be written."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, NamedTuple

from byhand.model.pencil import CARRIED, trusted
from byhand.model.problem import Unfit

MOST_DIGITS = 30
_WORD = re.compile(
    r"(?P<decimals>\d+) decimal(?: place)?s?"
    r"|(?P<significant>[1-9]\d*) significant(?: digits?| figures?)?"
    r"|(?P<money>money)|(?P<thousands>thousands)|(?P<fraction>fractions?)"
)


class Span(NamedTuple):
    """Where some data lies, and the decimals that tell its values apart."""

    low: Decimal
    high: Decimal
    places: int


@dataclass(frozen=True)
class Style:
    """The format of a lesson's numbers, or of one value."""

    decimals: int | None = None
    significant: int | None = None
    money: bool = False
    thousands: bool = False
    fraction: bool = False
    strict: bool = False  # it was asked of this very value, so zeros fill its places
    unit: str = ""
    spans: Sequence[Span] = ()

    def within(self, lesson: Style) -> Style:
        """This value's style, with the lesson's for whatever it leaves open."""
        base = self if self.strict else replace(lesson, unit=self.unit)
        return replace(base, thousands=self.thousands or lesson.thousands, spans=lesson.spans)


USUAL = Style()


def read_style(text: object, *, strict: bool = True) -> Style:
    """The style that words such as `2 decimals, thousands` ask for."""
    found: dict[str, Any] = {}
    for words in str(text).split(","):
        if not (match := _WORD.fullmatch(words.strip().lower())):
            fix = "Write 2 decimals, 3 significant, money, thousands or fractions."
            raise Unfit(f"{words.strip()} is not a format", fix)
        found |= {k: int(v) if v.isdigit() else True for k, v in match.groupdict().items() if v}
    kinds = found.keys() & {"decimals", "significant", "fraction"}
    if len(kinds) > 1 or (found.get("money") and kinds - {"decimals"}):
        raise Unfit(f"{text} asks for two kinds of precision", "Keep one.")
    if max(found.values()) > MOST_DIGITS:
        raise Unfit(f"{text} is too many digits", f"Ask for at most {MOST_DIGITS}.")
    if found.get("money"):
        found = {"decimals": 2, "thousands": True} | found
    return Style(**found, strict=strict and found.keys() != {"thousands"})


def spans_of(lists: Iterable[list[Any]]) -> list[Span]:
    """A span for each list of numbers that differ only in their later digits."""
    spans = []
    for numbers in filter(None, lists):
        low, high = trusted(min(numbers)), trusted(max(numbers))
        if (width := CARRIED.subtract(high, low)) and width.adjusted() < high.adjusted() - 1:
            spans.append(
                Span(CARRIED.subtract(low, width), CARRIED.add(high, width), 2 - width.adjusted())
            )
    return spans

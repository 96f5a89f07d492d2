"""Mathematics laid out, with its brackets decided, but in no notation yet."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from byhand.engine.trace.quantity import Quantity
from byhand.model.numbers import Shown
from byhand.model.plan import Symbol


@dataclass(slots=True)
class Digits:
    """A number as it is shown, with the value behind it if the run had one."""

    shown: Shown
    quantity: Quantity | None = None


class Face(Enum):
    """What a run of letters is."""

    NAME = auto()  # of a variable or a function
    TEXT = auto()  # a value that is no number
    CODE = auto()  # Python that has no formula
    REMARK = auto()  # the page's own words


@dataclass(slots=True)
class Letters:
    """A name or some words."""

    text: str
    face: Face = Face.NAME


class Spacing(Enum):
    """How a sign stands among its neighbours."""

    INFIX = auto()
    PREFIX = auto()
    USUAL = auto()  # whatever is usual for that sign
    TIGHT = auto()


@dataclass(slots=True)
class Sign:
    """An operator, a relation or a comma."""

    text: str
    spacing: Spacing = Spacing.INFIX


@dataclass(slots=True)
class Gap:
    """The thin space between two factors that need no ×."""


@dataclass(slots=True)
class Row:
    """Boxes side by side."""

    parts: list[Box]


@dataclass(slots=True)
class Fenced:
    """Boxes between two brackets or bars."""

    parts: list[Box]
    fences: str = "()"


@dataclass(slots=True)
class Stack:
    """A fraction or, with no bar, a binomial coefficient."""

    top: Box
    bottom: Box
    bar: bool = True


class Position(Enum):
    """Where a small box is attached."""

    RAISED = auto()
    LOWERED = auto()
    UNDER = auto()


@dataclass(slots=True)
class Attached:
    """A box with a power, an index or a condition."""

    base: Box
    position: Position
    attachment: Box


@dataclass(slots=True)
class Root:
    """A square root."""

    body: Box


@dataclass(slots=True)
class Grid:
    """The rows of a matrix."""

    rows: list[list[Box]]


type Box = Digits | Letters | Sign | Gap | Row | Fenced | Stack | Attached | Root | Grid | Symbol
COMMA, SEMICOLON = Sign(",", Spacing.USUAL), Sign(";", Spacing.USUAL)


def with_commas(boxes: Iterable[Box]) -> list[Box]:
    """These boxes as a list reads: with semicolons, if its numbers have commas of their own."""
    items = list(boxes)
    grouped = any(type(box) is Digits and "," in box.shown.figures for box in _within(items))
    return [part for box in items for part in (SEMICOLON if grouped else COMMA, box)][1:]


def _within(boxes: Sequence[Box]) -> Iterator[Box]:
    stack = list(boxes)
    while stack:
        yield (box := stack.pop())
        match box:
            case Row() | Fenced():
                stack += box.parts
            case Attached():
                stack += box.base, box.attachment
            case Stack():
                stack += box.top, box.bottom
            case Root():
                stack.append(box.body)
            case Grid():
                stack += itertools.chain(*box.rows)


def has_fraction(*boxes: Box) -> bool:
    """Whether there is a fraction anywhere in these."""
    return any(type(b) is Stack or (type(b) is Symbol and b.has_fraction) for b in _within(boxes))


def is_tall(*boxes: Box) -> bool:
    """Whether brackets round these must stretch."""
    return any(
        type(b) in (Stack, Grid)
        or (type(b) is Symbol and b.tall)
        or (type(b) is Sign and b.text == "∑")
        for b in _within(boxes)
    )

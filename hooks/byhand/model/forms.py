"""What a reader may bring to a lesson: its forms, their fields, and the reader's own names."""

import operator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from byhand.model.results import leaves

MOST_VALUES = 2000
_WITHIN = {"min": operator.ge, "max": operator.le, "above": operator.gt, "below": operator.lt}


class Shape(StrEnum):
    """How much a field holds."""

    ONE = auto()
    LIST = auto()
    LINES = auto()  # texts, one on each line
    ROWS = auto()
    PYTHON = auto()  # any other literal


class Kind(StrEnum):
    """What each of a field's values is."""

    NUMBER = auto()
    WHOLE = auto()
    SHARE = auto()  # from 0 to 1, which may be typed as a percentage
    LABEL = auto()  # words or numbers, which are only told apart
    TEXT = auto()


class Holds(StrEnum):
    """What a list or a table means, and so how a pasted table may fill it."""

    RECORDS = auto()  # a value or a row for each case, in step with the form's other records
    SERIES = auto()  # the same, but the order matters and nothing may be left out
    SAMPLE = auto()  # one of several separate samples
    GROUPS = auto()  # a row for each group, of any length
    COUNTS = auto()  # a two-way table
    SETTING = auto()  # no part of a data table, as starting weights are not


@dataclass
class Field:
    """One input, as a reader meets it."""

    name: str
    label: str
    shape: Shape
    kind: Kind
    holds: Holds = Holds.SETTING
    bounds: dict[str, float] = field(default_factory=dict)  # by min, max, above or below
    choices: dict[str, str] = field(default_factory=dict)  # Python literal → words
    open: bool = False  # it, or one of its items, may be left empty, and is then None
    required: bool = False  # the example's value is no answer to it


@dataclass
class Form:
    """One way to bring a problem, with both scripts as they stand for it."""

    name: str
    title: str
    source: str
    library: str
    inputs: dict[str, str]
    vary: dict[str, str]
    fields: list[Field]
    variants: list[str] = field(default_factory=list)  # each one's script; empty if it is moot
    lets: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)  # those that this form can give
    compare: list[str] = field(default_factory=list)
    line: int = 1

    @property
    def options(self) -> dict[str, list[str]]:
        """The values of each input that has a list of them."""
        return {one.name: list(one.choices) for one in self.fields if one.choices}


@dataclass
class Naming:
    """What the reader calls one input, and its rows and columns."""

    heading: str = ""
    rows: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)


def shape_of(value: Any) -> tuple[Shape, Kind]:
    """The field that suits a value."""
    if value is None or type(value) in (int, float):
        return Shape.ONE, Kind.NUMBER
    if isinstance(value, str):
        return Shape.ONE, Kind.TEXT
    if isinstance(value, list | tuple) and value:
        inner = {shape_of(item) for item in value}
        if inner == {(Shape.ONE, Kind.TEXT)} and any(" " in one or "," in one for one in value):
            return Shape.LINES, Kind.TEXT
        shape, kind = inner.pop()
        if not inner and shape in (Shape.ONE, Shape.LIST):
            return Shape.LIST if shape is Shape.ONE else Shape.ROWS, kind
    return Shape.PYTHON, Kind.TEXT


def broken_rule(field: Field, number: float) -> tuple[str, float] | None:
    """The name and the number of a rule of the field's that a value breaks."""
    if field.kind is Kind.WHOLE and number % 1:
        return "whole", 1
    bounds = ({"min": 0.0, "max": 1.0} if field.kind is Kind.SHARE else {}) | field.bounds
    broken = ((k, v) for k, v in reversed(bounds.items()) if not _WITHIN[k](number, v))
    return next(broken, None)


def admits(field: Field, value: Any) -> bool:
    """Whether a reader could enter this value."""
    if field.choices:
        return repr(value) in field.choices
    numbers = (leaf for leaf in leaves(value) if isinstance(leaf, int | float))
    return not any(broken_rule(field, number) for number in numbers)

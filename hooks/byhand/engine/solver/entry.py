"""Read what a learner types or pastes as an input, in the shape of the lesson's own value."""

import ast
import re
import sys
from enum import Enum, auto
from typing import Any

from byhand.engine.trace.reprs import is_matrix
from byhand.model.catalogue import say
from byhand.model.results import leaves
from byhand.model.typed_numbers import readings

MOST_ENTERED = 200
_GAPS = {"none", "na", "n/a", "nan", "?", ""}


class Unreadable(ValueError):
    """The entry is unusable or could mean two things. The message is for the learner."""


class Shape(Enum):
    """What kind of value a field holds."""

    NUMBER = auto()
    TEXT = auto()
    NUMBERS = auto()
    WORDS = auto()  # texts, parted by commas
    LINES = auto()  # texts, one on each line
    ROWS = auto()
    PYTHON = auto()  # any other literal


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def shape_of(value: Any) -> Shape:
    """The kind of field that suits a value."""
    if _is_number(value):
        return Shape.NUMBER
    if isinstance(value, str):
        return Shape.TEXT
    if isinstance(value, list | tuple) and value:
        if all(_is_number(item) or item is None for item in value):
            return Shape.NUMBERS
        if all(isinstance(item, str) for item in value):
            return Shape.LINES if any(" " in item or "," in item for item in value) else Shape.WORDS
        if all(isinstance(row, list | tuple) and shape_of(row) is Shape.NUMBERS for row in value):
            return Shape.ROWS
    return Shape.PYTHON


def as_entry(value: Any, like: Any) -> str:
    """How a value appears in its field."""
    shape = shape_of(like)
    if shape is Shape.ROWS:
        return "\n".join(", ".join(map(str, row)) for row in value)
    if shape in (Shape.NUMBERS, Shape.WORDS, Shape.LINES):
        return ("\n" if shape is Shape.LINES else ", ").join(map(str, value))
    return value if shape is Shape.TEXT else repr(value)


def as_source(value: Any) -> str:
    """A value as it would be typed in the script."""
    if is_matrix(value) and len(repr(value)) > 60:
        return "[\n" + "".join(f"    {row!r},\n" for row in value) + "]"
    return repr(value)


def read_entry(text: str, like: Any) -> Any:
    """The value that a field's text stands for. Raises Unreadable."""
    shape, text = shape_of(like), text.replace("\ufeff", "").replace("\xa0", " ").strip()
    if len(text) > 40 * MOST_ENTERED:
        raise Unreadable(say("entry.too-long", most=MOST_ENTERED))
    if not text:
        raise Unreadable(say("entry.empty"))
    if shape is Shape.TEXT:
        return text
    if shape is not Shape.LINES:
        text = re.sub(r"^[^\W\d]\w* *= *(?=\S)", "", text)  # as copied from a script
    if shape is Shape.PYTHON or (
        text[0] in "[(" and shape is not Shape.NUMBER and text.count("\n(") == 0
    ):
        value = _literal(text, like)
        if value is not None:
            return _within_limit(value)
    lines = [line for line in text.splitlines() if line.strip(" \t;,")]
    if shape is Shape.LINES:
        return _within_limit([line.strip() for line in lines])
    if shape is Shape.WORDS:
        words = re.split(r"[,;\t\r\n]+" if re.search(r"[,;\t\n]", text) else r"\s+", text)
        return _within_limit([word.strip(" \"'") for word in words if word.strip()])
    if shape is Shape.NUMBER:
        return _number(text, gaps=False)
    gaps = None in leaves(like)
    if gaps and shape is Shape.NUMBERS:
        lines = text.splitlines()  # an empty cell in a column is a missing value
    rows = _grid(lines, gaps, flat=shape is Shape.NUMBERS)
    if shape is Shape.ROWS:
        return _within_limit([type(like[0])(row) for row in rows])
    if len(rows) > 1 and any(len(row) > 1 for row in rows):
        raise Unreadable(say("entry.grid"))
    return _within_limit([cell for row in rows for cell in row])


def _literal(text: str, like: Any) -> Any:
    shape = shape_of(like)
    try:
        value = ast.literal_eval(text)
    except ValueError, SyntaxError, TypeError, RecursionError, MemoryError:
        value = None
    if shape is Shape.ROWS and shape_of(value) is Shape.NUMBERS:
        value = [value]
    similar = {shape_of(value), shape} <= {Shape.WORDS, Shape.LINES} or shape_of(value) == shape
    if shape is not Shape.PYTHON and similar:
        for leaf in leaves(value) if shape in (Shape.NUMBERS, Shape.ROWS) else ():
            _number(str(leaf), gaps=None in leaves(like))
        return list(value)
    if shape is Shape.PYTHON and type(value) is type(like):
        return value
    if shape is Shape.ROWS and value is None:
        return None  # perhaps one bracketed row on each line
    raise Unreadable(say("entry.form", example=as_entry(like, like)[:60]))


def _within_limit(value: Any) -> Any:
    rows = value if isinstance(value, list | tuple | dict) else [value]
    size = sum(len(row) if isinstance(row, list | tuple) else 1 for row in rows)
    if not size:
        raise Unreadable(say("entry.no-values"))
    if size > MOST_ENTERED:
        raise Unreadable(say("entry.too-many", count=size, most=MOST_ENTERED))
    return value


def _grid(lines: list[str], gaps: bool, *, flat: bool) -> list[list[Any]]:
    if len(lines) > 1 and _is_heading(lines[0]):
        lines = lines[1:]
    if flat and len(lines) == 1 and _has_decimal_comma(line := lines[0].strip()):
        one, two = line.replace(",", "."), line.replace(",", ", ")
        raise Unreadable(say("entry.one-or-two", one=one, two=two))
    for line in lines:
        if bracketed := re.fullmatch(r"\(([\d.,]+)\)", line.strip()) if flat else None:
            raise Unreadable(say("entry.bracketed", text=bracketed[0], number=bracketed[1]))
    column = flat and len(lines) > 1
    rows = [_cells(line.strip(" ()[],"), column) for line in lines]
    if flat and len(rows) == 1 and len(rows[0]) > 1 and _is_heading(rows[0][0]):
        del rows[0][0]
    # 1,234 alone is ambiguous, but not beside 2,5.
    commas = [cell for row in rows for cell in row if _has_decimal_comma(cell)]
    decimal = any(len(readings(cell)) == 1 for cell in commas)
    return [[_number(cell, gaps=gaps, decimal=decimal) for cell in row] for row in rows]


def _has_decimal_comma(text: str) -> bool:
    """Whether this may be one number written with a decimal comma."""
    return bool(re.search(r",\d", text)) and any(not r.grouped for r in readings(text))


def _is_heading(text: str) -> bool:
    cells = re.split(r"[\t;,]", text.rstrip("\t;, "))
    named = (
        re.match(r"[\s\"']*[^\W\d]", cell) and cell.strip().lower() not in _GAPS for cell in cells
    )
    return all(named) and not re.fullmatch(r"[OolI]\d*|inf", text.strip())


def _cells(line: str, column: bool) -> list[str]:
    if re.search(r"[\t;]", line):
        return [cell.strip(" \"'") for cell in re.split(r"[\t;]", line.strip("\t;"))]
    line = line.strip("\"'")
    if column and " " not in line and line.count(",") == 1:
        return [line]
    if re.search(r",\s", line) or re.search(r"\s,", line):
        if re.search(r"\d,\d{3}(?!\d)", line):
            raise Unreadable(say("entry.thousands-commas"))
        if re.search(r"\d,\d", line):
            raise Unreadable(say("entry.commas"))
        return re.split(r"\s*,\s*| +", line)
    if re.search(r"\d 0\d\d\b", line):
        raise Unreadable(say("entry.thousands-spaces"))
    if " " in line:
        return re.split(" +", line)
    if ",0" in line and any(reading.grouped and reading.whole for reading in readings(line)):
        raise Unreadable(say("entry.thousands-commas"))
    return line.split(",")


def _number(cell: str, *, gaps: bool, decimal: bool = False) -> int | float | None:
    text = cell.strip()
    if gaps and text.lower() in _GAPS:
        return None
    if not text:
        raise Unreadable(say("entry.gap"))
    # Only the lesson knows whether its field holds 41% as 41 or as 0.41.
    meant = [r for r in readings(text) if not r.percent and abs(r.value) <= sys.float_info.max]
    meant = [reading for reading in meant if not (decimal and reading.grouped)]
    values = [int(r.value) if r.whole else float(r.value) for r in meant]
    if len(values) > 1:
        raise Unreadable(say("entry.either", text=text, first=values[0], second=values[-1]))
    if not values:
        raise Unreadable(say("entry.not-a-number", text=text[:30]))
    return values[0]

"""One field's text: how a value is written there, and how it is read."""

import ast
import json
import re
from typing import Any

from byhand.engine.entry.cells import Cells, Unreadable, is_amount, is_gap, split, unwrapped
from byhand.engine.entry.values import Entered
from byhand.engine.trace.reprs import is_matrix
from byhand.model.catalogue import say
from byhand.model.forms import Field, Kind, Naming, Shape, shape_of

_NO_LIMIT = re.compile(r"(?i)[-+−]?(∞|inf(inity)?)")


def as_entry(value: Any, field: Field) -> str:
    """How a value appears in its field."""
    match field.shape:
        case Shape.ROWS:
            return "\n".join(", ".join(map(str, row)) for row in value)
        case Shape.LIST | Shape.LINES:
            return ("\n" if field.shape is Shape.LINES else ", ").join(map(str, value))
        case Shape.ONE:
            return "" if value is None else str(value)
    return repr(value)


def as_source(value: Any) -> str:
    """A value as it would be typed in the script."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if is_matrix(value) and len(repr(value)) > 60:
        return "[\n" + "".join(f"    {row!r},\n" for row in value) + "]"
    return repr(value)


def chosen(text: str, field: Field) -> Any:
    """The option's value that some text names."""

    def key(words: str) -> str:
        return re.sub(r"[-_\s]+", " ", words.strip().casefold())

    values = {literal: ast.literal_eval(literal) for literal in field.choices}
    for literal, value in values.items():
        if key(text) in (key(str(value)), key(field.choices[literal])):
            return value
    raise Unreadable(say("entry.choice", choices=", ".join(map(str, values.values()))))


def literal(text: str, like: Any) -> Any:
    """A value that is written as in Python."""
    try:
        value = ast.literal_eval(re.sub(r"^[^\W\d]\w* *= *", "", text.strip()))
    except ValueError, SyntaxError, TypeError, RecursionError, MemoryError:
        value = None
    if type(value) is not type(like):
        raise Unreadable(say("entry.form", example=repr(like)[:60]))
    return value


def one_cell(text: str, field: Field) -> Entered:
    """The cell of a field that holds one value."""
    text = text.strip()
    if field.kind is not Kind.TEXT:
        text = re.sub(r"^[^\W\d]\w* *= *(?=\S)", "", text)
    if field.open and (is_gap(text) or _NO_LIMIT.fullmatch(text)):
        return Entered("")
    if not text or (is_gap(text) and field.kind is not Kind.TEXT):
        raise Unreadable(say("entry.empty"))
    return Entered(text)


def lines(text: str) -> Entered:
    """The texts of a field that holds one on each line."""
    if re.fullmatch(r"(?s)\s*(\w+ *= *)?\[\s*['\"].*\]", text):
        found = literal(text, [""])
        if shape_of(found) in ((Shape.LINES, Kind.TEXT), (Shape.LIST, Kind.TEXT)):
            return Entered(found)
    return Entered([line.strip() for line in text.split("\n") if line.strip()])


def cells_in(text: str, field: Field, commas: str = "") -> Cells:
    """The cells of a field that holds a list or rows."""
    text = unwrapped(text)
    if re.fullmatch(r"[\d.]+( ?: ?[\d.]+)+", text) and not re.search(r":0\d", text):  # a ratio
        text = re.sub(" ?: ?", ", ", text)
    if field.shape is Shape.ROWS and "\n" not in text and re.search(r"\d(, ?| )[-\d.]+ *;", text):
        text = text.replace(";", "\n")
    return split(text, commas or "between" * (field.shape is Shape.ROWS))


def one_list(cells: Cells, field: Field, *, alone: bool) -> Entered | None:
    """The cells as one list, unless they look like a table. `alone`: no other list goes with it."""
    rows = [_trimmed(row) for row in cells.rows]
    full = [row for row in rows if row]
    numeric = field.kind is not Kind.TEXT and any(is_amount(c) for row in full for c in row)
    if not full:
        return Entered([])
    if cells.doubtful:
        if len(full) > 1 or not cells.mark:
            return None
        text = ",".join(full[0])
        if ",0" in text and len(full[0]) > 2:
            raise Unreadable(say("entry.thousands-commas"))
        if len(full[0]) == 2:
            one, two = text.replace(",", "."), text.replace(",", ", ")
            raise Unreadable(say("entry.one-or-two", one=one, two=two))
    first, heading = full[0], ""
    worded = numeric and not any(is_amount(cell) or is_gap(cell) for cell in first[:1])
    if len(full) == 1:
        # After a tab or a colon, a first word is a heading. In a typed list it is a slip.
        if cells.named or (worded and cells.mark == "\t" and len(first) > 1):
            heading, first = first[0], first[1:]
        return _headed(first, heading)
    if all(len(row) == 1 for row in full[1:]) and (len(first) == 1 or cells.mark == " " and worded):
        column = [row[0] if row else "" for row in rows]
        if worded and not re.fullmatch(r"[\dOolI.]+|inf", first[0]) and is_amount(full[1][0]):
            return _headed(column[rows.index(first) + 1 :], " ".join(first))
        may_be_headed = (
            not numeric and len({*column[1:]}) * 2 <= len(column) and first[0] not in column[1:]
        )
        return None if may_be_headed else Entered(column)
    if cells.mark in "\t|" or cells.named or (numeric and not all(map(_all_amounts, full))):
        return None
    wrapped = len({len(row) for row in cells.rows if any(row)}) > 1 and cells.mark != ","
    wrapped |= all(row[-1:] == [""] for row in cells.rows[:-1])
    if (
        wrapped
        and len(full[-1]) <= len(first) > 2
        or wrapped
        and len(full) == 2
        or (alone and len(first) > max(2, len(full)))
    ):
        values = [cell for row in full for cell in row]
        return Entered(values, notes=[say("entry.wrapped", count=len(values))])
    return None


def _all_amounts(row: list[str]) -> bool:
    return all(is_amount(cell) for cell in row)


def _trimmed(row: list[str]) -> list[str]:
    while row and not row[-1]:
        row = row[:-1]
    return row


def _headed(cells: list[str], heading: str) -> Entered:
    notes = [say("entry.heading", text=heading[:60])] if heading else []
    return Entered(cells, Naming(heading[:60]), notes)

"""Read what a learner types or pastes as an input, in the shape of the lesson's own value."""

import ast
import math
import re
from typing import Any

from byhand.engine.trace.reprs import is_matrix
from byhand.model.results import leaves

MOST_VALUES = 200
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?", re.ASCII)
_COMMA_DECIMAL = re.compile(r"[-+]?\d*,\d+")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
_GAPS = {"none", "na", "n/a", "nan", "?", ""}


class Unreadable(ValueError):
    """The entry is unusable or could mean two things. The message is for the learner."""


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def shape_of(value: Any) -> str:
    if _is_number(value):
        return "number"
    if isinstance(value, str):
        return "text"
    if isinstance(value, list | tuple) and value:
        if all(_is_number(item) or item is None for item in value):
            return "numbers"
        if all(isinstance(item, str) for item in value):
            return "lines" if any(" " in item or "," in item for item in value) else "words"
        if all(isinstance(row, list | tuple) and shape_of(row) == "numbers" for row in value):
            return "rows"
    return "python"


def as_entry(value: Any, like: Any) -> str:
    """How a value appears in its field."""
    shape = shape_of(like)
    if shape == "rows":
        return "\n".join(", ".join(map(str, row)) for row in value)
    if shape in ("numbers", "words", "lines"):
        return ("\n" if shape == "lines" else ", ").join(map(str, value))
    return value if shape == "text" else repr(value)


def as_source(value: Any) -> str:
    """A value as it would be typed in the script."""
    if is_matrix(value) and len(repr(value)) > 60:
        return "[\n" + "".join(f"    {row!r},\n" for row in value) + "]"
    return repr(value)


def read_entry(text: str, like: Any) -> Any:
    shape, text = shape_of(like), text.replace("\ufeff", "").replace("\xa0", " ").strip()
    if len(text) > 40 * MOST_VALUES:
        raise Unreadable(f"That is too long. Use at most {MOST_VALUES} values.")
    if not text:
        raise Unreadable("Enter a value here.")
    if shape == "text":
        return text
    if shape != "lines":
        text = re.sub(r"^[^\W\d]\w* *= *(?=\S)", "", text)  # as copied from a script
    if shape == "python" or (text[0] in "[(" and shape != "number" and text.count("\n(") == 0):
        value = _literal(text, like)
        if value is not None:
            return _within_limit(value)
    lines = [line for line in text.splitlines() if line.strip(" \t;,")]
    if shape == "lines":
        return _within_limit([line.strip() for line in lines])
    if shape == "words":
        words = re.split(r"[,;\t\r\n]+" if re.search(r"[,;\t\n]", text) else r"\s+", text)
        return _within_limit([word.strip(" \"'") for word in words if word.strip()])
    if shape == "number":
        return _number(text, gaps=False)
    gaps = None in leaves(like)
    if gaps and shape == "numbers":
        lines = text.splitlines()  # an empty cell in a column is a missing value
    rows = _grid(lines, gaps, flat=shape == "numbers")
    if shape == "rows":
        return _within_limit([type(like[0])(row) for row in rows])
    if len(rows) > 1 and any(len(row) > 1 for row in rows):
        raise Unreadable("That has several rows and several columns. Paste one row or one column.")
    return _within_limit([cell for row in rows for cell in row])


def _literal(text: str, like: Any) -> Any:
    shape = shape_of(like)
    try:
        value = ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        value = None
    if shape == "rows" and shape_of(value) == "numbers":
        value = [value]
    similar = {shape_of(value), shape} <= {"words", "lines"} or shape_of(value) == shape
    if shape != "python" and similar:
        for leaf in leaves(value) if shape in ("numbers", "rows") else ():
            _number(str(leaf), gaps=None in leaves(like))
        return list(value)
    if shape == "python" and type(value) is type(like):
        return value
    if shape == "rows" and value is None:
        return None  # perhaps one bracketed row on each line
    raise Unreadable(f"Write it in this form: {as_entry(like, like)[:60]}")


def _within_limit(value: Any) -> Any:
    rows = value if isinstance(value, list | tuple | dict) else [value]
    size = sum(len(row) if isinstance(row, list | tuple) else 1 for row in rows)
    if not size:
        raise Unreadable("There are no values here.")
    if size > MOST_VALUES:
        raise Unreadable(f"That is {size} values. Use at most {MOST_VALUES}.")
    return value


def _grid(lines: list[str], gaps: bool, *, flat: bool) -> list[list[Any]]:
    if len(lines) > 1 and _is_heading(lines[0]):
        lines = lines[1:]
    if flat and len(lines) == 1 and _COMMA_DECIMAL.fullmatch(line := lines[0].strip()):
        either = f"one number, {line.replace(',', '.')}, or two, {line.replace(',', ', ')}"
        raise Unreadable(f"Is that {either}? Write it one of those ways.")
    for line in lines:
        if bracketed := re.fullmatch(r"\(([\d.,]+)\)", line.strip()) if flat else None:
            raise Unreadable(f"Is {bracketed[0]} meant as -{bracketed[1]}? Leave out the brackets.")
    column = flat and len(lines) > 1
    rows = [_cells(line.strip(" ()[],"), column) for line in lines]
    if flat and len(rows) == 1 and len(rows[0]) > 1 and _is_heading(rows[0][0]):
        del rows[0][0]
    # 1,234 alone is ambiguous, but not beside 2,5.
    commas = [cell for row in rows for cell in row if _COMMA_DECIMAL.fullmatch(cell)]
    decimal = any(not _GROUPED.fullmatch(cell) for cell in commas)
    return [[_number(cell, gaps=gaps, decimal=decimal) for cell in row] for row in rows]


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
            raise Unreadable("Leave out thousands commas, and put a space after each other comma.")
        if re.search(r"\d,\d", line):
            raise Unreadable("Put a space after every comma, or use a point for decimals.")
        return re.split(r"\s*,\s*| +", line)
    if re.search(r"\d 0\d\d\b", line):
        raise Unreadable("Write thousands without spaces, such as 10000.")
    if " " in line:
        return re.split(" +", line)
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+", line) and ",0" in line:
        raise Unreadable("Leave out thousands commas, and put a space after each other comma.")
    return line.split(",")


def _number(cell: str, *, gaps: bool, decimal: bool = False) -> int | float | None:
    text = cell.strip().replace("−", "-").replace("–", "-")
    if gaps and text.lower() in _GAPS:
        return None
    if _GROUPED.fullmatch(text) and not decimal:
        either = f"{text.replace(',', '')} or {text.replace(',', '.')}"
        raise Unreadable(f"Is {text} meant as {either}? Write it one of those ways.")
    text = text.replace(",", ".") if _COMMA_DECIMAL.fullmatch(text) else text
    top, slash, bottom = text.partition("/")
    if slash and _NUMBER.fullmatch(top) and _NUMBER.fullmatch(bottom) and float(bottom):
        return float(top) / float(bottom)
    if not text:
        raise Unreadable("There is an empty cell between two values. Fill it or remove it.")
    if not _NUMBER.fullmatch(text) or not math.isfinite(float(text)):
        raise Unreadable(f"“{cell.strip()[:30]}” is not a number.")
    return int(text) if text.lstrip("+-").isdigit() else float(text)

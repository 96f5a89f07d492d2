"""Tables of a run's values, with numbers aligned on the decimal point."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeVar

from byhand.engine.trace.reprs import is_matrix
from byhand.engine.trace.snapshots import MISSING
from byhand.engine.views.markup import Content, Html, counted, named, scroller, tag, unsearched
from byhand.engine.working.typesetting import plain, value_mathml
from byhand.model.numbers import Shown, is_number, is_residue, shown

_MOST = 30
Row = TypeVar("Row")


def folded(rows: Sequence[Row], render: Callable[[int, Row], Html], width: int) -> list[Html]:
    """Render a table's rows; of a long one, the first and last with a count between."""
    size = len(rows)
    if size <= _MOST:
        return [render(n, row) for n, row in enumerate(rows)]
    gap = tag("tr", tag("td.bh-more", f"… {counted(size - 15, 'more row')}", colspan=width))
    kept = [render(n, rows[n]) for n in (*range(12), *range(size - 3, size))]
    return [*kept[:12], gap, *kept[12:]]


@dataclass
class Column:
    heading: Content
    values: list[Any]
    totalled: bool = False


def table(columns: list[Column], *, row_headings: bool = False) -> Html:
    cells, rounded = zip(*map(_cells, columns), strict=True)
    if row_headings:
        cells = ([tag("th", plain(v), scope="row") for v in columns[0].values], *cells[1:])
    size = len(columns[0].values)
    body = folded(range(size), lambda n, _: tag("tr", [c[n] for c in cells]), len(columns))
    foot = None
    if any(column.totalled for column in columns):
        totals = [c[size] if len(c) > size else tag("td") for c in cells]
        if columns[0].totalled:
            totals[0] = Html(totals[0].replace(">", "><small>Total</small> ", 1))
        else:
            totals[0] = tag("th", "Total", scope="row")
        foot = tag("tfoot", tag("tr", totals))
    head = [
        tag("th", named(c.heading, "column"), scope="col") if c.heading else tag("td")
        for c in columns
    ]
    note = tag("caption", "≈ Some entries are rounded.") if any(rounded) else None
    parts = [note, tag("thead", tag("tr", head)), tag("tbody", body), foot]
    return unsearched(scroller(tag("table.bh-table", parts)))


def _cells(column: Column) -> tuple[list[Html], bool]:
    """A column's cells, then its total if it has one, and whether any is rounded."""
    values = list(column.values)
    if column.totalled:
        values.append(sum(v for v in values if v is not MISSING and v is not None))
    largest = max((abs(v) for v in values if isinstance(v, float)), default=0)
    digits = [_digits(value, largest) for value in values]
    tails = [_tail(d) if d else "" for d in digits]
    longest = max(tails, key=len, default="")
    rounded = any(d and not d.exact for d in digits)
    cells = []
    for position, (value, number, tail) in enumerate(zip(values, digits, tails, strict=True)):
        if number:
            about = "≈ " if position == len(column.values) and not _adds_up(digits) else ""
            pad = ("." + "0" * len(longest))[len(tail) : len(longest)]
            cells.append(
                tag(
                    "td.bh-num",
                    about + str(number),
                    data_pad=None if number.exponent else pad or None,
                )
            )
        elif is_matrix(value):
            cells.append(tag("td", Html(f"<math>{value_mathml(value)[0]}</math>")))
        else:
            cells.append(tag("td", _words(value)))
    nested = any(isinstance(v, list | tuple) and not value_mathml(v)[1] for v in values)
    return cells, rounded or nested


def _adds_up(digits: list[Shown | None]) -> bool:
    """Whether a total is exact, and is what the entries above it come to as shown."""
    *entries, total = digits
    if not total or all(number.exact for number in digits if number):
        return True
    return total.exact and sum(entry.value for entry in entries if entry) == total.value


def _digits(value: Any, largest: float) -> Shown | None:
    if isinstance(value, Shown):
        return value
    if not is_number(value) or (isinstance(value, Fraction) and value.denominator > 1):
        return None
    return Shown("0") if is_residue(value) and largest > 1e-6 else shown(value)


def _tail(number: Shown) -> str:
    return "" if number.exponent else "".join(number.digits.partition(".")[1:])


def _words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "–" if value is MISSING or value is None else plain(value)

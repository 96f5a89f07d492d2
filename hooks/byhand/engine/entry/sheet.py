"""Settle which way a table runs, and where its headings and totals are."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from byhand.engine.entry.cells import Cells, amount, is_amount, is_gap
from byhand.engine.entry.headings import STATISTIC, TOTAL
from byhand.model.forms import Field, Holds, Kind, Shape
from byhand.model.typed_numbers import readings

type Rows = list[list[str]]
type Layout = dict[str, str]  # what is settled of a table, by question or by a column's position


@dataclass
class Sheet:
    """A table in which each column is a variable or a group."""

    headings: list[str]
    body: Rows
    totals: Rows  # the rows that were left out as such
    layout: Layout = field(default_factory=dict)  # an empty answer is a question for the reader
    typed: bool = False  # with spaces, so that a short row has no empty cells
    summed: bool = False  # whether the last column is the sum of the others

    @property
    def columns(self) -> Rows:
        """The body, by column."""
        return turned(self.body)


def turned(rows: Rows) -> Rows:
    """Columns for rows, with empty cells where a row is short."""
    return [list(line) for line in zip_longest(*rows, fillvalue="")]


def is_numeric(cells: list[str]) -> bool:
    """Whether most of the cells that hold anything hold a number."""
    full = [cell for cell in cells if not is_gap(cell)]
    return bool(full) and 2 * sum(amount(cell) is not None for cell in full) > len(full)


def sheet_of(cells: Cells, targets: list[Field], given: Layout) -> Sheet:
    """The cells as a sheet, by the reader's answers or, where it is plain, by their look."""
    rows = turned([column for column in turned([r for r in cells.rows if any(r)]) if any(column)])
    if targets[0].holds is Holds.COUNTS:  # as in 30 (60%)
        rows = [[re.sub(r"(?<=\d) ?\([\d.,]+ ?%\)$", "", cell) for cell in row] for row in rows]
    typed = cells.mark in (" ", ", ")
    top, *rest = (row for row in cells.rows if any(row))
    lower = top[-1] and rest and all(len(row) == len(top) + 1 for row in rest)
    if lower and not (rows[0][-1] or any(map(is_amount, top))):
        rows[0] = ["", *rows[0][:-1]]  # R, and people, put no heading over the rows' names
    layout = {"runs": given.get("runs") or _runs(rows, cells, targets)}
    if layout["runs"] == "across":
        rows = turned(rows)
    elif cells.mark == " " and targets[0].holds in (Holds.GROUPS, Holds.SAMPLE):
        rows = _short_rows_placed(rows, layout, given)
    layout["headings"] = given.get("headings") or _headings(rows, targets, typed)
    count = min(int(layout["headings"] or 0), len(rows) - 1)
    headings = [next(filter(None, reversed(one)), "") for one in turned(rows[:count])]
    sheet = Sheet(headings or [""] * len(rows[0]), rows[count:], [], layout, typed)
    if targets[0].holds is not Holds.SETTING:
        _take_totals(sheet, targets[0], given.get("totals", ""))
    return sheet


def _short_rows_placed(rows: Rows, layout: Layout, given: Layout) -> Rows:
    """Text from a PDF keeps no sign of which columns a short row's values stood in."""
    short = [row for row in rows[1:] if not row[-1]]
    if short:
        layout["short"] = given.get("short", "")
    for row in short if layout.get("short") == "right" else ():
        row.sort(key=bool)
    return rows


def _runs(rows: Rows, cells: Cells, targets: list[Field]) -> str:
    """Whether each variable or group runs down a column or across a row; empty if in doubt."""
    first, width = targets[0], len(rows[0])
    if first.shape is Shape.ROWS and first.holds is not Holds.GROUPS:
        return "down"
    top = not any(map(is_amount, rows[0][1:] or rows[0])) and any(map(is_amount, rows[-1]))
    names = [row[0] for row in rows[top:]]
    side = width > 1 and (cells.named or (any(names) and not is_numeric(names)))
    side &= any(map(is_amount, rows[-1][1:]))
    distinct = len(set(names)) == len(names)
    if first.holds is not Holds.GROUPS:
        fits = len(rows) - top <= len(targets) < width - side and len(rows) - top < width - side
        return "across" if fits and not (top and not side) else "down"
    if side:
        if not distinct:
            return "down" if top or width == 2 else ""
        return "" if top else "across"
    if top:
        return "down"
    if cells.mark == ", " or (cells.mark == " " and len(rows) <= width):
        return "across"  # as the field asks for them to be typed
    holes = {"across": _has_holes(turned(rows)), "down": _has_holes(rows)}
    return next((way for way in holes if holes[way] and not all(holes.values())), "")


def _has_holes(rows: Rows) -> bool:
    return any(not a and b for row in rows for a, b in zip(row, row[1:], strict=False))


def _headings(rows: Rows, targets: list[Field], typed: bool) -> str:
    """How many rows are headings; empty if in doubt."""
    columns = [one for one in turned(rows) if is_numeric(one[1:])]
    if len(rows) < 2:
        return "0"
    if not columns:
        repeated = [one[0] in one[1:] for one in turned(rows)]
        if all(repeated) or (
            targets[0].kind is Kind.NUMBER and targets[0].holds is not Holds.COUNTS
        ):
            return "0"
        kinds = all(len(set(one)) < len(one) for one in turned(rows[1:]))
        return "1" if kinds and len(repeated) > 1 and not any(repeated) else ""

    def unlike(column: list[str], n: int) -> bool:
        found, last = amount(column[n]), amount(next(filter(amount, reversed(column))))
        return not found or bool(last and found[1] != last[1] and not is_amount(column[n]))

    count = 0
    while count < 3 and all(unlike(column, count) for column in columns):
        if all(is_amount(cell) or is_gap(cell) for cell in rows[count]):
            break  # a row of data with gaps in it
        count += 1
    # A row of data with one bad cell looks like one more row of headings.
    worded = [one for one in turned(rows) if one not in columns]
    untitled = any(all(row) for row in rows[: max(0, count - 1)]) and len(rows[0]) > 1
    if untitled or (count and any(one[count - 1] in filter(None, one[count:]) for one in worded)):
        return ""
    if not any(unlike(one, count) and not is_gap(one[count]) for one in columns):
        names = [row[0] for row in rows[1:]]
        named = targets[0].holds is Holds.COUNTS or not is_numeric(names)
        if not count and all(names) and named and not rows[0][0]:
            return "1"  # an empty corner
        return (
            "" if not count and _may_be_headings(rows, columns, targets[0], typed) else str(count)
        )
    return ""


def _may_be_headings(rows: Rows, columns: Rows, first: Field, typed: bool) -> bool:
    """Whether numbers in the first row go up in even steps, as years, doses and codes do."""
    top = [int(one[0]) for one in columns if one[0].isdecimal() and len(one[0]) < 9]
    steps = {b - a for a, b in pairwise(top)}
    if len(top) < len(columns) or len(steps) != 1 or min(steps) < 1 or len(rows) < 3:
        return False
    years = 1800 < top[0] < 2200 and not re.fullmatch(r"\d{4}", columns[0][1])
    grouped = first.holds in (Holds.GROUPS, Holds.SAMPLE, Holds.COUNTS)
    labelled = len(columns) < len(rows[0])
    return years or (grouped and (labelled or not typed) and (steps == {1} or len(top) > 2))


def _take_totals(sheet: Sheet, first: Field, answer: str) -> None:
    rows = sheet.body
    named = 0
    while named < len(rows) - 1 and any(_is_summary(c, first) for c in rows[-1 - named]):
        named += 1
    last = [cell for row in rows[len(rows) - named :] for cell in row]
    sure = any(TOTAL.fullmatch(c) or c.casefold() in ("mean", "average") for c in last)
    numbers = [column for column in turned(rows[: len(rows) - named]) if is_numeric(column)]
    if sheet.typed and first.holds is not Holds.COUNTS:
        numbers = []  # nobody types totals here without naming them
    if first.holds in (Holds.GROUPS, Holds.COUNTS):
        sheet.summed = len(numbers) > 2 and all(map(_ends_in_its_sum, turned(numbers)))
    adds_up = len(numbers) > 1 and len(rows) > 2 and all(map(_ends_in_its_sum, numbers))
    if named or adds_up:
        sheet.layout["totals"] = answer or ("out" if sure or (adds_up and sheet.summed) else "")
    if sheet.layout.get("totals") == "out":
        sheet.body, sheet.totals = rows[: -(named or 1)], rows[-(named or 1) :]


def _is_summary(cell: str, first: Field) -> bool:
    """In a table of counts, Average or All may be a category."""
    return bool(
        TOTAL.fullmatch(cell) or (first.holds is not Holds.COUNTS and STATISTIC.fullmatch(cell))
    )


def _ends_in_its_sum(cells: list[str]) -> bool:
    *parts, last = (readings(found[0])[0].value if (found := amount(c)) else 0 for c in cells)
    return bool(last) and sum(parts) == last

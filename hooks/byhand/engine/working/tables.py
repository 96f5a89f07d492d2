"""Columns of a run's values, with the digits to show and their totals."""

import ast
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from byhand.engine.trace.quantity import Quantity, derived
from byhand.engine.trace.reprs import is_matrix
from byhand.engine.trace.snapshots import MISSING
from byhand.engine.working.formulas import Reader
from byhand.engine.working.nodes import Cell, Column, Maths, Node
from byhand.engine.working.typesetting import typeset
from byhand.engine.working.values import laid_out, plain, written
from byhand.engine.working.vocabulary import Vocabulary
from byhand.model.catalogue import say
from byhand.model.numbers import Shown, is_number, percent, shown
from byhand.model.styles import USUAL, Style


class Entry(NamedTuple):
    """A value for a cell, as the author's expression gave it."""

    value: Any
    quantity: Quantity


NO_ENTRY = Entry(MISSING, derived(None, "missing", []))  # as for a pass that skipped a line


def entries_of(values: Iterable[Any], whole: Quantity) -> list[Entry]:
    """The items of a list, given the quantity of the list itself."""
    return [Entry(value, whole.item(n)) for n, value in enumerate(values)]


def as_counted(counter: str, entries: list[Entry], vocabulary: Vocabulary) -> list[Entry]:
    """A loop's counter as the lesson counts. Any other column stays as it is."""
    if not vocabulary.start_of(counter):
        return entries
    counted = [(vocabulary.counted(counter, value), quantity) for value, quantity in entries]
    return [Entry(value, derived(value, "counted", [quantity])) for value, quantity in counted]


def column(
    heading: Node,
    entries: list[Entry],
    style: Style = USUAL,
    *,
    totalled: bool = False,
    wordless: bool = False,
) -> Column:
    """A column of these entries, with any unit in its heading. A total skips what is missing."""
    if style.unit:
        heading, style = [heading, f" ({style.unit})"], replace(style, unit="")
    cells = [_cell(entry, style) for entry in entries]
    if not totalled:
        return Column(heading, cells, wordless=wordless)
    total = _cell(
        _total([e for e in entries if e.value is not MISSING and e.value is not None]), style
    )
    return Column(heading, cells, total, _adds_up([*cells, total]), wordless)


def _total(entries: list[Entry]) -> Entry:
    """The sum of the unrounded values, written as the author wrote them."""
    total = sum(getattr(entry.value, "unrounded", entry.value) for entry in entries)
    quantity = derived(total, "total", [entry.quantity for entry in entries])
    like = next((entry.value for entry in entries if isinstance(entry.value, Shown)), None)
    if like and like.percent:
        return Entry(percent(total, like.style.decimals or 0), quantity)
    return Entry(shown(total, like.style) if like else total, quantity)


def symbol_heading(expression: ast.expr, vocabulary: Vocabulary) -> Maths:
    """The heading of a column that has no label."""
    return Maths(typeset(Reader(vocabulary).formula(expression)))


def _cell(entry: Entry, style: Style) -> Cell:
    value, quantity = entry
    if is_number(value) or isinstance(value, Shown):
        digits = written(value, style)
        return Cell(quantity, digits, digits.exact)
    if isinstance(value, list | tuple):
        box, exact = laid_out(value, quantity, style)
        return Cell(quantity, Maths(box) if is_matrix(value) else plain(value, style), exact)
    if isinstance(value, bool):
        return Cell(quantity, say("table.yes" if value else "table.no"))
    return Cell(quantity, "–" if value is MISSING or value is None else plain(value, style))


def _adds_up(cells: list[Cell]) -> bool:
    """Whether the last cell is exact, and is what those above it come to as shown."""
    total = cells[-1].content
    if not isinstance(total, Shown) or all(cell.exact for cell in cells):
        return True
    above = [cell.content.value for cell in cells[:-1] if isinstance(cell.content, Shown)]
    return total.exact and sum(above) == total.value

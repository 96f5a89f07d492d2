"""Columns of a run's values, with the digits to show and their totals."""

import ast
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from byhand.engine.trace.quantity import Quantity, derived
from byhand.engine.trace.reprs import is_matrix
from byhand.engine.trace.snapshots import MISSING
from byhand.engine.working.formulas import Vocabulary, symbolic
from byhand.engine.working.nodes import Cell, Column, Maths, Node
from byhand.engine.working.typesetting import typeset
from byhand.engine.working.values import laid_out, plain
from byhand.model.catalogue import say
from byhand.model.numbers import Shown, is_number, is_residue, shown


class Entry(NamedTuple):
    """A value for a cell, as the author's expression gave it."""

    value: Any
    quantity: Quantity


NO_ENTRY = Entry(MISSING, derived(None, "missing", []))  # as for a pass that skipped a line


def entries_of(values: Iterable[Any], whole: Quantity) -> list[Entry]:
    """The items of a list, given the quantity of the list itself."""
    return [Entry(value, whole.item(n)) for n, value in enumerate(values)]


def column(
    heading: Node, entries: list[Entry], *, totalled: bool = False, wordless: bool = False
) -> Column:
    """A column of these entries. A total leaves out any that are missing."""
    if totalled:
        present = [e for e in entries if e.value is not MISSING and e.value is not None]
        total = sum(entry.value for entry in present)
        entries = [*entries, Entry(total, derived(total, "total", [e.quantity for e in present]))]
    largest = max((abs(e.value) for e in entries if isinstance(e.value, float)), default=0)
    cells = [_cell(entry, largest) for entry in entries]
    if totalled:
        return Column(heading, cells[:-1], cells[-1], _adds_up(cells), wordless)
    return Column(heading, cells, wordless=wordless)


def symbol_heading(expression: ast.expr, vocabulary: Vocabulary) -> Maths:
    """The heading of a column that has no label."""
    return Maths(typeset(symbolic(expression, vocabulary)))


def _cell(entry: Entry, largest: float) -> Cell:
    value, quantity = entry
    if is_number(value) and not (isinstance(value, Fraction) and value.denominator > 1):
        value = Shown("0") if is_residue(value) and largest > 1e-6 else shown(value)
    if isinstance(value, Shown):
        return Cell(quantity, value, value.exact)
    if isinstance(value, list | tuple):
        box, exact = laid_out(value, quantity)
        return Cell(quantity, Maths(box) if is_matrix(value) else plain(value), exact)
    if isinstance(value, bool):
        return Cell(quantity, say("table.yes" if value else "table.no"))
    return Cell(quantity, "–" if value is MISSING or value is None else plain(value))


def _adds_up(cells: list[Cell]) -> bool:
    """Whether the last cell is exact, and is what those above it come to as shown."""
    total = cells[-1].content
    if not isinstance(total, Shown) or all(cell.exact for cell in cells):
        return True
    above = [cell.content.value for cell in cells[:-1] if isinstance(cell.content, Shown)]
    return total.exact and sum(above) == total.value

"""Any value of a run as it is shown: in a formula, or in a sentence."""

from fractions import Fraction
from typing import Any, NamedTuple

from byhand.engine.trace.quantity import Quantity
from byhand.engine.trace.reprs import in_order, is_matrix, listed, raw
from byhand.engine.working.boxes import (
    Box,
    Digits,
    Face,
    Fenced,
    Grid,
    Letters,
    Row,
    Sign,
    Spacing,
    Stack,
    with_commas,
)
from byhand.model.catalogue import say
from byhand.model.numbers import Shown, is_number, shown

MOST_TERMS = 16


class Laid(NamedTuple):
    """A value laid out, and whether its digits are exact."""

    box: Box
    exact: bool = True


def laid_out(value: Any, quantity: Quantity | None = None) -> Laid:
    """Any value as mathematics."""
    if isinstance(value, Fraction) and value.denominator > 1:
        top, bottom = (Digits(Shown(str(abs(n)))) for n in value.as_integer_ratio())
        minus: list[Box] = [Sign("−", Spacing.USUAL)] if value < 0 else []
        return Laid(Row([*minus, Stack(top, bottom)]))
    if is_number(value) or isinstance(value, Shown):
        digits = value if isinstance(value, Shown) else shown(value)
        return Laid(Digits(digits, quantity), digits.exact)
    if not isinstance(value, list | tuple | set | range):
        return Laid(Letters(plain(value), Face.TEXT))
    items: list[Any] = in_order(value) if isinstance(value, set) else list(value)
    if not is_matrix(items * 2 if len(items) == 1 else items):
        cells = _cells(items, None if isinstance(value, set) else quantity)
        box = Fenced(
            with_commas(cell.box for cell in cells), "{}" if isinstance(value, set) else "()"
        )
        return Laid(box, all(cell.exact for cell in cells))
    grid = [_cells(row, quantity and quantity.item(n)) for n, row in enumerate(items[:MOST_TERMS])]
    rows = [[cell.box for cell in row] for row in grid]
    if len(items) > MOST_TERMS:
        rows.append([Letters(say("working.more-rows", count=len(items) - MOST_TERMS), Face.REMARK)])
    return Laid(Fenced([Grid(rows)], "[]"), all(cell.exact for row in grid for cell in row))


def _cells(items: list[Any], whole: Quantity | None) -> list[Laid]:
    return [
        laid_out(items[n], whole and whole.item(n)) if isinstance(n, int) else Laid(n)
        for n in shown_terms(len(items))
    ]


def shown_terms(count: int) -> list[int | Letters]:
    """The positions of the terms to show, with a remark in place of any that are left out."""
    if count <= MOST_TERMS:
        return list(range(count))
    rest = Letters(say("working.more-terms", count=count - 10), Face.REMARK)
    return [*range(8), rest, count - 2, count - 1]


def plain(value: Any, *, nested: bool = False) -> str:
    """Any value as it reads in a sentence or a table cell."""
    if isinstance(value, Fraction) and value.denominator > 1:
        return str(value).replace("-", "−")
    if is_number(value):
        return str(shown(value))
    if isinstance(value, str | Shown):
        return str(value)
    if isinstance(value, dict) and value:
        return ", ".join(
            f"{plain(k, nested=True)}: {plain(v, nested=True)}" for k, v in value.items()
        )
    if isinstance(value, list | tuple | set | range):
        items = in_order(value) if isinstance(value, set) else value
        texts = [plain(item, nested=True) for item in items[:60]]
        body = listed(texts, len(items))
        if nested or isinstance(value, tuple):
            return f"({body})".replace(" ", "\xa0" if len(body) < 20 else " ")
        return body or say("value.empty")
    return raw(value)

"""Any value of a run as it is shown: in a formula, or in a sentence."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from byhand.engine.trace.quantity import Quantity
from byhand.engine.trace.reprs import in_order, is_matrix, listed, raw
from byhand.engine.working.boxes import (
    Box,
    Digits,
    Face,
    Fenced,
    Gap,
    Grid,
    Letters,
    Row,
    Sign,
    Spacing,
    Stack,
    with_commas,
)
from byhand.model.catalogue import say
from byhand.model.numbers import Ends, Number, Shown, is_number, shown
from byhand.model.styles import USUAL, Style

MOST_TERMS = 16


class Laid(NamedTuple):
    """A value laid out, and whether its digits are exact."""

    box: Box
    exact: bool = True


def number_box(number: Shown, quantity: Quantity | None = None) -> Box:
    """A number as mathematics, where a fraction has a bar."""
    top, _, bottom = number.digits.lstrip("-").partition("/")
    if not bottom:
        return Digits(number, quantity)
    minus: list[Box] = [Sign("−", Spacing.PREFIX)] if number.negative else []
    unit: list[Box] = [Gap(), Letters(number.style.unit, Face.TEXT)] if number.style.unit else []
    return Row([*minus, Stack(Digits(Shown(top), quantity), Digits(Shown(bottom))), *unit])


def written(value: Number | Shown, style: Style) -> Shown:
    """A number in a style. One whose digits the author has chosen keeps them."""
    return value.dressed(style) if isinstance(value, Shown) else shown(value, style)


def laid_out(value: Any, quantity: Quantity | None = None, style: Style = USUAL) -> Laid:
    """Any value as mathematics."""
    if is_number(value) or isinstance(value, Shown):
        digits = written(value, style)
        return Laid(number_box(digits, quantity), digits.exact)
    if isinstance(value, dict) and value:
        keys = list(value)
        cells = [
            laid_out(value[keys[n]], quantity and quantity.item(keys[n]), style)
            if isinstance(n, int)
            else Laid(n)
            for n in shown_terms(len(keys))
        ]
        pairs = (
            Row([laid_out(keys[n]).box, Sign(":", Spacing.TIGHT), Gap(), cell.box])
            if isinstance(n, int)
            else n
            for n, cell in zip(shown_terms(len(keys)), cells, strict=True)
        )
        return Laid(Fenced(with_commas(pairs), "{}"), all(cell.exact for cell in cells))
    if not isinstance(value, list | tuple | set | range):
        parts = (value.real, value.imag) if isinstance(value, complex) else ()
        exact = all(shown(part, style).exact for part in parts)
        return Laid(Letters(plain(value, style), Face.TEXT), exact)
    items: list[Any] = in_order(value) if isinstance(value, set) else list(value)
    if not is_matrix(items * 2 if len(items) == 1 else items):
        cells = _cells(items, None if isinstance(value, set) else quantity, style)
        box = Fenced(
            with_commas(cell.box for cell in cells), "{}" if isinstance(value, set) else "()"
        )
        return Laid(box, all(cell.exact for cell in cells))
    grid = [
        _cells(row, quantity and quantity.item(n), style)
        for n, row in enumerate(items[:MOST_TERMS])
    ]
    rows = [[cell.box for cell in row] for row in grid]
    if len(items) > MOST_TERMS:
        rows.append([Letters(say("working.more-rows", count=len(items) - MOST_TERMS), Face.REMARK)])
    return Laid(Fenced([Grid(rows)], "[]"), all(cell.exact for row in grid for cell in row))


def _cells(items: list[Any], whole: Quantity | None, style: Style) -> list[Laid]:
    return [
        laid_out(items[n], whole and whole.item(n), style) if isinstance(n, int) else Laid(n)
        for n in shown_terms(len(items))
    ]


def shown_terms(count: int) -> list[int | Letters]:
    """The positions of the terms to show, with a remark in place of any that are left out."""
    if count <= MOST_TERMS:
        return list(range(count))
    rest = Letters(say("working.more-terms", count=count), Face.REMARK)
    return [*range(8), rest, count - 2, count - 1]


def plain(value: Any, style: Style = USUAL, *, nested: bool = False) -> str:
    """Any value as it reads in a sentence or a table cell."""
    if is_number(value) or isinstance(value, Shown):
        return str(written(value, style))
    if isinstance(value, complex):
        sign = "−" if value.imag < 0 else "+"
        bare = replace(style, unit="")
        words = f"{shown(value.real, bare)} {sign} {shown(abs(value.imag), bare)}j"
        return f"({words})\xa0{style.unit}" if style.unit else words
    if isinstance(value, Ends):
        return str(Ends(*(end.dressed(style) for end in value)))
    if isinstance(value, str):
        return value
    if isinstance(value, dict) and value:
        return ", ".join(
            f"{plain(k, nested=True)}: {plain(v, style, nested=True)}" for k, v in value.items()
        )
    if isinstance(value, list | tuple | set | range):
        items = in_order(value) if isinstance(value, set) else value
        texts = [plain(item, style, nested=True) for item in items[:60]]
        body = listed(
            texts, len(items), "; " if any(re.search(r"\d,\d", t) for t in texts) else ", "
        )
        if nested or isinstance(value, tuple):
            return f"({body})".replace(" ", "\xa0" if len(body) < 20 else " ")
        return body or say("value.empty")
    return raw(value)

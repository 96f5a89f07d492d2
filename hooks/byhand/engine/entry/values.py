"""Turn cells into the values that a field holds."""

import re
import sys
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from byhand.engine.entry.cells import Unreadable, amount, is_amount, is_gap
from byhand.model.catalogue import say
from byhand.model.forms import Field, Kind, Naming, Shape, broken_rule
from byhand.model.numbers import shown
from byhand.model.results import leaves
from byhand.model.typed_numbers import Reading, readings


class Doubtful(Unreadable):
    """A number's comma may mark decimals or thousands."""


@dataclass
class Entered:
    """What one field was given: cells at first, and then values. A gap is None."""

    value: Any
    naming: Naming = field(default_factory=Naming)
    notes: list[str] = field(default_factory=list)


def convert(entered: Entered, target: Field, like: Any, commas: str = "") -> None:
    """Put values in place of the cells. `like` is the example's value."""
    cells = [str(cell) for cell in leaves(entered.value) if not is_gap(str(cell))]
    if target.kind is Kind.TEXT or (target.kind is Kind.LABEL and not all(map(is_amount, cells))):
        gaps = ("", "?", "NA", "N/A", "NaN") if target.shape in (Shape.LIST, Shape.ROWS) else ("",)
        entered.value = _each(entered.value, lambda cell: None if cell in gaps else cell)
        return
    units = {found[1] for cell in cells if (found := amount(cell))}
    # Letters after a number are a unit only if every value of a list has the same.
    worded = len(units) == 1 and target.shape is not Shape.ONE and len(cells) > 1
    if len(units - {""}) > 1 and all(map(is_amount, cells)):
        raise Unreadable(say("entry.units", units=", ".join(sorted(units - {""}))))
    usual = [leaf for leaf in leaves(like) if isinstance(leaf, int | float)]
    shares = target.kind is Kind.SHARE or (
        all(0 <= one <= 1 for one in usual) and any(one % 1 for one in usual)
    )
    if "%" in units and target.kind is Kind.WHOLE:
        raise Unreadable(say("entry.counts"))
    if "%" in units and "" in units and not shares:
        raise Unreadable(say("entry.some-percent"))
    commas = commas or ("thousands" if target.kind is Kind.WHOLE else _commas_in(cells))

    def number(cell: str) -> Any:
        if is_gap(cell):
            return None
        if not (found := amount(cell)) or not (worded or is_amount(cell)):
            raise Unreadable(_not_a_number(cell))
        value = _meant(*found, commas)
        if (
            target.kind is Kind.SHARE
            and target.shape is Shape.ONE
            and 5 <= value < 100
            and not found[1]
        ):
            entered.notes.append(say("entry.read-as", text=f"{cell}%"))
            value /= 100
        elif shares and found[1] == "%":
            value /= 100
        if rule := broken_rule(target, float(value)):
            key = (
                "entry.share"
                if target.kind is Kind.SHARE and not 0 <= value <= 1
                else f"entry.{rule[0]}"
            )
            raise Unreadable(say(key, text=cell, bound=shown(rule[1])))
        floats = any(isinstance(one, float) for one in usual) and "." in cell
        whole = value.denominator == 1 and not floats and "e" not in found[0].lower()
        return int(value) if whole or target.kind is Kind.WHOLE else float(value)

    entered.value = _each(entered.value, number)
    if (unit := max(units, default="")) and not (shares and unit == "%"):
        entered.notes.append(say("entry.unit", unit=unit))
        if entered.naming.heading and unit not in entered.naming.heading:
            entered.naming.heading += f" ({unit})"


def _each(value: Any, change: Any) -> Any:
    return [_each(item, change) for item in value] if isinstance(value, list) else change(value)


def _not_a_number(cell: str) -> str:
    if cell[0] + cell[-1] == "()" and is_amount(cell[1:-1]):
        return say("entry.bracketed", text=cell, number=cell[1:-1])
    return say("entry.not-a-number", text=cell[:30])


def _commas_in(cells: list[str]) -> str:
    """What commas are for, if one cell settles it: 1,234 is in doubt, but not beside 2,5."""
    for number, unit in filter(None, (amount(cell) for cell in cells if "," in cell)):
        meant = readings(number)
        if len(meant) == 1 or unit in ("$", "£"):
            return "thousands" if meant[0].grouped else "decimal"
    return ""


def _meant(text: str, unit: str, commas: str) -> Fraction:
    if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text) and (
        commas == "decimal" or (unit == "€" and not commas)
    ):
        if not commas:
            raise Doubtful(
                say("entry.either", text=text, first=text.replace(".", ""), second=text + "0")
            )
        text = text.replace(".", "")
    meant: list[Reading] = [r for r in readings(text) if not r.percent]
    if commas in ("decimal", "thousands") and "," in text:
        meant = [one for one in meant if one.grouped == (commas == "thousands")]
    if len(meant) > 1:
        first, second = (f"{float(one.value):.15g}" for one in (meant[0], meant[-1]))
        raise Doubtful(say("entry.either", text=text, first=first, second=second))
    if not meant:
        raise Unreadable(say("entry.not-a-number", text=text[:30]))
    size = abs(meant[0].value)
    if size and not sys.float_info.min <= size <= sys.float_info.max:
        raise Unreadable(say("entry.out-of-range", text=text[:30]))
    return meant[0].value

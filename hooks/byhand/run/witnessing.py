"""Put a run's answers together with what they were before rounding."""

import ast
import math
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import Any

from byhand.model.lesson import Names
from byhand.model.numbers import PLACES, fits_a_float, is_number
from byhand.model.results import NUMBER_IN_TEXT, leaves, parts_of
from byhand.model.witness import RESULT, Measured, Witnessed
from byhand.run.roundings import Rounding, plain_value


def witnessed(
    result: str, roundings: list[Rounding], variables: Names, compare: list[str]
) -> Witnessed:
    """RESULT and each compared variable that is set, with every number `Measured`."""
    parts = plain_value(parts_of(result))
    measured = iter(
        _measured([leaf for leaf in leaves(parts) if is_number(leaf)], result, roundings)
    )
    answers = {RESULT: _map_numbers(parts, lambda _: next(measured))}
    for name in (name for name in compare if name in variables):
        answers[name] = _map_numbers(plain_value(variables[name]), _held)
    return answers


def _map_numbers(value: Any, change: Callable[[Any], Any]) -> Any:
    """A copy of an answer with each number changed, and with anything unusual as text."""
    if isinstance(value, dict):
        return {
            key if _is_plain(key) else str(key): _map_numbers(item, change)
            for key, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [_map_numbers(item, change) for item in value]
    if is_number(value) or isinstance(value, Measured):
        return change(value)
    return value if value is None or type(value) in (bool, str, complex) else repr(value)


def _is_plain(key: Any) -> bool:
    return all(type(leaf) in (int, float, bool, str, type(None)) for leaf in leaves(key))


def _held(number: Any) -> Measured:
    if isinstance(number, int) and not fits_a_float(number):
        return Measured(number)
    return Measured(number, PLACES, (number,))


def _measured(printed: list[Any], result: str, roundings: list[Rounding]) -> list[Measured]:
    """Find, for each printed number, the roundings that gave it."""
    places = {
        ast.literal_eval(text): _places_in(text)
        for text in NUMBER_IN_TEXT.findall(
            result.replace(",", "") if _is_grouped(result) else result
        )
    }
    formatted = [one for one in roundings if one.after is None]
    by_value: dict[float, list[Rounding]] = {}
    for one in roundings:
        if one.after is not None:
            by_value.setdefault(one.after, []).append(one)
    counts, turns = Counter(printed), Counter[Any]()
    found = []
    for number in printed:
        known = by_value.get(number) or _formatted_as(
            number, places.get(number), formatted, "%" in result
        )
        inline = [one for one in known if one.in_order]
        turns[number] += 1
        filled = len(known) if len(known) == counts[number] else 0
        if len(inline) == counts[number]:
            known, filled = [inline[turns[number] - 1]], 1
        elif len(known) < counts[number] and known:  # one of these was not rounded at all
            known = [*known, known[0]._replace(before=number)]
        before = tuple(dict.fromkeys(one.before for one in known))
        found.append(Measured(number, known[-1].places if known else None, before, filled))
    return found


def _is_grouped(result: str) -> bool:
    return bool(re.search(r"\d,\d{3}\b", result)) and "[" not in result and "(" not in result


def _places_in(text: str) -> int:
    return -int(Decimal(text).as_tuple().exponent)


def _formatted_as(
    number: Any, places: int | None, formatted: list[Rounding], percent: bool
) -> list[Rounding]:
    if places is None or not fits_a_float(number):
        return []
    half = 0.5000001 * 10.0**-places
    scaled = [one._replace(before=one.before * 100) for one in formatted] if percent else []
    return [
        one._replace(places=places)
        for one in (*formatted, *scaled)
        if abs(one.before - float(number)) <= half
    ]


def with_residues(answers: Witnessed, size: float, on_paper: Callable[[], list[Any]]) -> Witnessed:
    """Mark each tiny number that a run on paper does not have: floats have spoilt a 0."""
    real = cache(lambda: [float(number) for number in on_paper() if fits_a_float(number)])
    tiny = 1e-9 * max(1, size) ** 2  # anything larger is not worth that run

    def is_residue(value: Any) -> bool:
        suspect = isinstance(value, float) and 0 < abs(value) <= tiny
        return suspect and not any(math.isclose(value, other, rel_tol=0.2) for other in real())

    def marked(number: Measured) -> Measured:
        spoilt = any(map(is_residue, number.before or [number.given]))
        return replace(number, residue=True) if spoilt else number

    checked: Witnessed = _map_numbers(answers, marked)
    return checked

"""What a reader gets who types the digits on the page into a calculator."""

import contextlib
import math
import operator
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from byhand.engine.script.pencil_math import IN_DECIMAL, LOOKED_UP, pencil_math
from byhand.engine.working.terms import Op, Term
from byhand.model.numbers import Shown, is_finite, to_places
from byhand.model.pencil import Pencil

MOST_EXTRA_DIGITS = 24
_ARITHMETIC: dict[Op, Callable[..., Any]] = {
    Op.ADD: operator.add,
    Op.SUBTRACT: operator.sub,
    Op.MULTIPLY: operator.mul,
    Op.DIVIDE: lambda a, b: Pencil(a) / b,
    Op.FLOOR_DIVIDE: operator.floordiv,
    Op.MODULO: operator.mod,
    Op.NEGATE: operator.neg,
    Op.TAKEN: operator.neg,
    Op.POWER: lambda a, b: (a if 0 <= b < 5000 else Pencil(a)) ** b,
    Op.SUM: lambda *terms: sum(terms),
    Op.PRODUCT: lambda *terms: math.prod(terms),
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(pencil_math(), name) for name in (*IN_DECIMAL, *LOOKED_UP)},
    "abs": abs,
    "min": min,
    "max": max,
    "int": int,
    "round": round,
    "floor": math.floor,
    "ceil": math.ceil,
    "comb": lambda n, k: math.comb(int(n), int(k)),
    "factorial": lambda n: math.factorial(int(n)),
}


def on_calculator(term: Term, extra: int, given: Mapping[Any, Any] = {}) -> tuple[Any, bool]:
    """What the digits on the page work out to, and whether none of them was rounded."""
    if term.op is Op.SYMBOL:  # π, which has a key of its own
        return term.value, True
    if term.op is Op.NUMBER and given and term.value in given:  # an argument, as it was keyed in
        return given[term.value], False
    if term.op is Op.NUMBER:
        digits = term.written(extra)
        return digits.keyed if is_finite(term.value) else term.value, digits.exact
    parts = term.parts
    function: Any = FUNCTIONS.get(term.name) if term.op is Op.CALL else _ARITHMETIC.get(term.op)
    if term.op is Op.MODULO and parts[0].op is Op.POWER and isinstance(term.value, int):
        parts, function = [*parts[0].parts, parts[1]], pow  # the power itself may be vast
    results = [on_calculator(part, extra, given) for part in parts]
    exact = all(exact for _, exact in results)
    if function:
        return function(*(value for value, _ in results)), exact
    value = Pencil(term.value) if isinstance(term.value, Fraction | Decimal) else term.value
    keyed = {p.value: v for p, (v, right) in zip(parts, results, strict=True) if not right}
    if term.body and keyed and keyed.keys() <= set(_numbers_in(term.body)):
        return on_calculator(term.body, extra, keyed)[0], False
    # A function that has no key is taken to magnify the relative errors of its arguments tenfold.
    error = sum(abs(Pencil(got) / Pencil(true) - 1) for true, got in keyed.items() if true)
    return value * (1 + 10 * error) if isinstance(value, float) else value, exact


def _numbers_in(term: Term) -> Iterator[Any]:
    if term.op is Op.NUMBER and is_finite(term.value):
        yield term.value
    for part in term.parts:
        yield from _numbers_in(part)


def digits_needed(*goals: tuple[Term, Shown]) -> int | None:
    """The fewest extra digits with which a calculator gives each term's answer, if any do."""
    for extra in range(MOST_EXTRA_DIGITS + 1):
        with contextlib.suppress(ArithmeticError, ValueError, TypeError):
            if all(_gives(term, extra, answer) for term, answer in goals):
                return extra
    return None


def _gives(term: Term, extra: int, answer: Shown) -> bool:
    reached = on_calculator(term, extra)[0]
    return to_places(reached, answer.places) == to_places(answer.keyed, answer.places)

"""What a reader gets who types the digits on the page into a calculator."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from byhand.engine.working.terms import Op, Term
from byhand.model.numbers import shown

_ARITHMETIC: dict[Op, Callable[..., Any]] = {
    Op.ADD: operator.add,
    Op.SUBTRACT: operator.sub,
    Op.MULTIPLY: operator.mul,
    Op.DIVIDE: operator.truediv,
    Op.FLOOR_DIVIDE: operator.floordiv,
    Op.MODULO: operator.mod,
    Op.NEGATE: operator.neg,
    Op.POWER: lambda a, b: a**b if b.denominator == 1 and abs(b) < 2000 else float(a) ** float(b),
    Op.SUM: lambda *terms: sum(terms),
    Op.PRODUCT: lambda *terms: math.prod(terms),
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "min": min,
    "max": max,
    "floor": math.floor,
    "ceil": math.ceil,
    "sqrt": math.sqrt,
    "exp": math.exp,
    "erf": math.erf,
    "log": math.log,
    "log2": math.log2,
    "log10": math.log10,
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "tanh": math.tanh,
    "comb": lambda n, k: math.comb(int(n), int(k)),
    "factorial": lambda n: math.factorial(int(n)),
}


def on_calculator(term: Term, places: int) -> tuple[Fraction, bool]:
    """What the digits on the page work out to, and whether none of them was rounded."""
    if term.op is Op.NUMBER:
        digits = shown(term.value, places)
        return digits.value, digits.exact
    results = [on_calculator(part, places) for part in term.parts]
    function = _ARITHMETIC.get(term.op) or FUNCTIONS.get(term.name)
    value = function(*(value for value, _ in results)) if function else term.value
    return Fraction(value), all(exact for _, exact in results)

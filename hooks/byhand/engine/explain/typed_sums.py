"""Give the values in an author's own sum the digits that a calculator needs."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from byhand.engine.working.calculator import digits_needed
from byhand.engine.working.terms import Op, Term, number
from byhand.engine.working.values import written
from byhand.model.arithmetic import Arithmetic, Operation, TypedSum
from byhand.model.numbers import Shown, is_finite, rounded, shown
from byhand.model.pencil import Given, Rounded, decimal_of
from byhand.model.styles import Style


def widened(typed: TypedSum, stated: Callable[[int], tuple[Any, Style]]) -> dict[int, Shown]:
    """The operands by slot, if they need more digits. Any that the author rounded stay so."""
    operands: dict[int, Term] = {}

    def term(side: Arithmetic) -> Term:
        if side.operation is Operation.CONSTANT:
            return number(Fraction(side.constant))
        if side.operation is Operation.SLOT:
            value, style = stated(side.slot)
            if isinstance(value, Shown):
                return number(Given(decimal_of(value.value / (100 if value.percent else 1))))
            return operands.setdefault(side.slot, number(value, style=style))
        parts = [term(part) for part in side.parts]
        return Term(Op.__members__.get(side.operation.name, Op.CALL), parts, side.operation.value)

    result, style = stated(typed.result)
    if isinstance(result, Rounded):
        result = rounded(result, -int(result.decimal.as_tuple().exponent))
    sides = [term(side) for side in typed.readings]
    if isinstance(result, Shown) and result.percent:
        sides = [Term(Op.MULTIPLY, [side, number(100)]) for side in sides]
    values = [getattr(result, "unrounded", result), *(one.value for one in operands.values())]
    if not all(map(is_finite, values)):
        return {}
    needs = (digits_needed((side, written(result, style))) for side in sides)
    if not (extra := next((extra for extra in needs if extra is not None), 0)):
        return {}
    return {slot: shown(one.value, one.style, extra) for slot, one in operands.items()}

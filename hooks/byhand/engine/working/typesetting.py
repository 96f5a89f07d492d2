"""Lay out a term, with the brackets that its meaning needs."""

from byhand.engine.working.boxes import (
    Attached,
    Box,
    Digits,
    Fenced,
    Gap,
    Letters,
    Position,
    Root,
    Row,
    Sign,
    Spacing,
    Stack,
    has_fraction,
    with_commas,
)
from byhand.engine.working.terms import Op, Term
from byhand.engine.working.values import shown_terms
from byhand.model.catalogue import say
from byhand.model.numbers import PLACES, Shown, shown
from byhand.model.plan import Binding

_FENCES = {"abs": "||", "floor": "⌊⌋", "ceil": "⌈⌉"}
_LOGARITHMS: dict[str, Box] = {
    "log": Letters("ln"),
    "log2": Attached(Letters("log"), Position.LOWERED, Digits(Shown("2"))),
    "log10": Attached(Letters("log"), Position.LOWERED, Digits(Shown("10"))),
}
_SIGNS = {Op.ADD: "+", Op.SUBTRACT: "−", Op.SUM: "+", Op.PRODUCT: "×"}
_BIG = {Op.BIG_SUM: "∑", Op.BIG_PRODUCT: "∏"}
_BINDINGS = {
    Binding.SUM: (Op.ADD, Op.SUBTRACT, Op.SUM, Op.MODULO, Op.TEST),
    Binding.PRODUCT: (Op.MULTIPLY, Op.NEGATE, Op.PRODUCT, *_BIG),
    Binding.POWER: (Op.POWER, Op.DIVIDE),
}


def typeset(term: Term, places: int = PLACES) -> Row:
    """A term as one box, with its numbers to this many decimals."""
    return Row([box for piece in pieces(term, places) for box in piece])


def pieces(term: Term, places: int = PLACES) -> list[list[Box]]:
    """A term cut where a line may break: before each sign of its outermost sum."""
    if term.op in (Op.ADD, Op.SUBTRACT):
        left, right = term.parts
        loose = left.op in (Op.MODULO, Op.TEST)
        first = [[_operand(left, places, Binding.PRODUCT)]] if loose else pieces(left, places)
        return [*first, [Sign(_SIGNS[term.op]), _operand(right, places, Binding.PRODUCT)]]
    if term.op in (Op.SUM, Op.PRODUCT):
        binding = Binding.PRODUCT if term.op is Op.SUM else Binding.POWER
        items = [
            _operand(term.parts[n], places, binding, first=n == 0) if isinstance(n, int) else n
            for n in shown_terms(len(term.parts))
        ]
        return [[items[0]], *([Sign(_SIGNS[term.op]), item] for item in items[1:])]
    return [[_single(term, places)]]


def _binding(term: Term, places: int) -> Binding:
    if term.op is Op.NUMBER:
        digits = shown(term.value, places)
        return Binding.PRODUCT if digits.exponent or digits.negative else Binding.ATOM
    if term.notation:
        return term.notation.binding
    if term.op in (Op.SUM, Op.PRODUCT) and len(term.parts) == 1:
        return _binding(term.parts[0], places)
    if term.calls("exp", "sqrt", "factorial"):
        return Binding.POWER
    return next((binding for binding, ops in _BINDINGS.items() if term.op in ops), Binding.ATOM)


def _starts_negative(term: Term, places: int) -> bool:
    if term.op is Op.NUMBER:
        return shown(term.value, places).negative
    if term.op in (Op.MULTIPLY, Op.SUM, Op.PRODUCT):
        return _starts_negative(term.parts[0], places)
    return term.op is Op.NEGATE


def _operand(term: Term, places: int, binding: Binding, *, first: bool = False) -> Box:
    body = typeset(term, places)
    negative = not first and _starts_negative(term, places)
    if negative and term.op is Op.MULTIPLY and term.parts[0].op is Op.NUMBER:
        negative = False  # that factor has brackets of its own
    return Fenced([body]) if negative or _binding(term, places) < binding else body


def _compact(term: Term) -> bool:
    """Whether it can stand beside another factor with no sign between them."""
    if term.notation:
        return term.notation.compact or term.notation.binding is Binding.SUM
    if term.op in (Op.INDEX, Op.POWER):
        return _compact(term.parts[0])
    if term.op is Op.MULTIPLY:
        return _compact(term.parts[1])
    return (term.op in (Op.ADD, Op.SUBTRACT) or term.calls("sqrt")) and not _all_numbers(term)


def _all_numbers(term: Term) -> bool:
    return term.op is not Op.SYMBOL and all(map(_all_numbers, term.parts))


def _single(term: Term, places: int) -> Box:
    if term.op is Op.NUMBER:
        return Digits(shown(term.value, places), term.quantity)
    if term.notation:
        return term.notation.box
    if term.op in (Op.CALL, Op.OWN_CALL):
        return _call(term, places)
    first, *rest = term.parts
    match term.op:
        case Op.MULTIPLY:
            return _product(first, rest[0], places)
        case Op.NEGATE:
            return Row([Sign("−", Spacing.PREFIX), _operand(first, places, Binding.PRODUCT)])
        case Op.POWER:
            return Attached(
                _operand(first, places, Binding.ATOM), Position.RAISED, typeset(rest[0], places)
            )
        case Op.MODULO:
            left, right = (_operand(part, places, Binding.POWER) for part in term.parts)
            return Row([left, Sign(say("working.mod")), right])
        case Op.DIVIDE | Op.FLOOR_DIVIDE:
            stack = Stack(typeset(first, places), typeset(rest[0], places))
            return stack if term.op is Op.DIVIDE else Fenced([stack], "⌊⌋")
        case Op.INDEX:
            return Attached(
                _operand(first, places, Binding.POWER), Position.LOWERED, Row(_listed(rest, places))
            )
        case Op.TEST:
            return Row([typeset(first, places), Sign(term.name), typeset(rest[0], places)])
        case Op.BRACKETS:
            return Fenced([typeset(first, places)])
    sign: Box = Sign(_BIG[term.op], Spacing.USUAL)
    sign = Attached(sign, Position.UNDER, Row(_listed(rest, places))) if rest else sign
    return Row([sign, _operand(first, places, Binding.PRODUCT)])


def _listed(terms: list[Term], places: int) -> list[Box]:
    kept = shown_terms(len(terms))
    return with_commas(typeset(terms[n], places) if isinstance(n, int) else n for n in kept)


def _product(left: Term, right: Term, places: int) -> Box:
    beside = _compact(right) and (_compact(left) or left.op is Op.NUMBER)
    binding = Binding.POWER if left.op in _BIG else Binding.PRODUCT
    first = _operand(left, places, binding, first=left.op not in (Op.NUMBER, *_BIG))
    return Row([first, Gap() if beside else Sign("×"), _operand(right, places, Binding.PRODUCT)])


def _call(term: Term, places: int) -> Box:
    name, parts = term.name, _listed(term.parts, places)
    if term.op is Op.OWN_CALL:
        return Row([Letters(name), Fenced(parts)])
    if len(parts) == 1:
        if name in _FENCES:
            return Fenced(parts, _FENCES[name])
        if name in _LOGARITHMS:
            return Row([_LOGARITHMS[name], Fenced(parts)])
        if name == "sqrt":
            return Root(parts[0])
        if name == "exp" and not has_fraction(*parts):
            return Attached(Letters("e"), Position.RAISED, parts[0])
        if name == "factorial":
            return Row([_operand(term.parts[0], places, Binding.ATOM), Sign("!", Spacing.TIGHT)])
    if name == "comb" and len(term.parts) == 2:
        return Fenced([Stack(parts[0], parts[-1], bar=False)])
    return Row(
        [Letters(say("working.count") if name == "len" else name.replace("_", " ")), Fenced(parts)]
    )

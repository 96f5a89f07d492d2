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
from byhand.engine.working.terms import Op, Term, symbol
from byhand.engine.working.values import number_box, shown_terms
from byhand.model.catalogue import say
from byhand.model.numbers import Shown
from byhand.model.plan import Binding

_FENCES = {"abs": "||", "floor": "⌊⌋", "ceil": "⌈⌉"}
_RENAMED: dict[str, Box] = {
    "log": Letters("ln"),
    "log2": Attached(Letters("log"), Position.LOWERED, Digits(Shown("2"))),
    **{f"a{name}": Letters(f"arc{name}") for name in ("sin", "cos", "tan")},
    "log10": Attached(Letters("log"), Position.LOWERED, Digits(Shown("10"))),
}
_SIGNS = {Op.ADD: "+", Op.SUBTRACT: "−", Op.SUM: "+", Op.PRODUCT: "×"}
_BIG = {Op.BIG_SUM: "∑", Op.BIG_PRODUCT: "∏"}
_BINDINGS = {
    Binding.SUM: (Op.ADD, Op.SUBTRACT, Op.SUM, Op.MODULO, Op.TEST, Op.EITHER),
    Binding.PRODUCT: (Op.MULTIPLY, Op.NEGATE, Op.TAKEN, Op.BIG_CALL, Op.PRODUCT, *_BIG),
    Binding.POWER: (Op.POWER, Op.DIVIDE),
}


def typeset(term: Term, extra: int = 0) -> Row:
    """A term as one box, with this many more digits than usual in its numbers."""
    return Row([box for piece in pieces(term, extra) for box in piece])


def pieces(term: Term, extra: int = 0) -> list[list[Box]]:
    """A term cut where a line may break: before each sign of its outermost sum."""
    if term.op in (Op.ADD, Op.SUBTRACT):
        left, right = term.parts
        loose = left.op in (Op.MODULO, Op.TEST)
        start = [[_operand(left, extra, Binding.PRODUCT)]] if loose else pieces(left, extra)
        return [*start, [Sign(_SIGNS[term.op]), _operand(right, extra, Binding.PRODUCT)]]
    if term.op in (Op.SUM, Op.PRODUCT):
        binding = Binding.PRODUCT if term.op is Op.SUM else Binding.POWER
        first, *rest = (
            term.parts[n] if isinstance(n, int) else symbol(n) for n in shown_terms(len(term.parts))
        )
        signed = (
            ("−", one.parts[0]) if one.op is Op.TAKEN else (_SIGNS[term.op], one) for one in rest
        )
        return [
            [_operand(first, extra, binding, first=True)],
            *([Sign(sign), _operand(one, extra, binding)] for sign, one in signed),
        ]
    return [[_single(term, extra)]]


def _binding(term: Term, extra: int) -> Binding:
    if term.op is Op.NUMBER:
        digits = term.written(extra)
        if digits.exponent or digits.negative:
            return Binding.PRODUCT
        return Binding.POWER if "/" in digits.digits else Binding.ATOM
    if term.op is Op.SYMBOL and term.notation:
        return term.notation.binding
    if term.op in (Op.SUM, Op.PRODUCT) and len(term.parts) == 1:
        return _binding(term.parts[0], extra)
    if term.calls("exp", "sqrt", "factorial"):
        return Binding.POWER
    return next((binding for binding, ops in _BINDINGS.items() if term.op in ops), Binding.ATOM)


def _starts_negative(term: Term, extra: int) -> bool:
    if term.op is Op.NUMBER:
        return term.written(extra).negative
    if term.op in (Op.MULTIPLY, Op.SUM, Op.PRODUCT):
        return _starts_negative(term.parts[0], extra)
    return term.op in (Op.NEGATE, Op.TAKEN)


def _operand(term: Term, extra: int, binding: Binding, *, first: bool = False) -> Box:
    body = typeset(term, extra)
    negative = not first and _starts_negative(term, extra)
    if negative and term.op is Op.MULTIPLY and term.parts[0].op is Op.NUMBER:
        negative = False  # that factor has brackets of its own
    return Fenced([body]) if negative or _binding(term, extra) < binding else body


def _compact(term: Term) -> bool:
    """Whether it can stand beside another factor with no sign between them."""
    if term.op is Op.SYMBOL and term.notation:
        return term.notation.compact or term.notation.binding is Binding.SUM
    if term.op in (Op.INDEX, Op.POWER):
        return _compact(term.parts[0])
    if term.op is Op.MULTIPLY:
        return _compact(term.parts[1])
    return (term.op in (Op.ADD, Op.SUBTRACT) or term.calls("sqrt")) and not _all_numbers(term)


def _all_numbers(term: Term) -> bool:
    return term.op is not Op.SYMBOL and all(map(_all_numbers, term.parts))


def _single(term: Term, extra: int) -> Box:
    if term.op is Op.NUMBER:
        return number_box(term.written(extra), term.quantity)
    if term.op is Op.SYMBOL and term.notation:
        return term.notation.box
    if term.op in (Op.CALL, Op.OWN_CALL):
        return _call(term, extra)
    first, *rest = term.parts
    match term.op:
        case Op.MULTIPLY:
            return _product(first, rest[0], extra)
        case Op.NEGATE | Op.TAKEN:
            return Row([Sign("−", Spacing.PREFIX), _operand(first, extra, Binding.PRODUCT)])
        case Op.POWER:
            return Attached(
                _operand(first, extra, Binding.ATOM), Position.RAISED, typeset(rest[0], extra)
            )
        case Op.MODULO:
            left, right = (_operand(part, extra, Binding.POWER) for part in term.parts)
            return Row([left, Sign(say("working.mod")), right])
        case Op.DIVIDE | Op.FLOOR_DIVIDE:
            stack = Stack(_over_or_under(first, extra), _over_or_under(rest[0], extra))
            return stack if term.op is Op.DIVIDE else Fenced([stack], "⌊⌋")
        case Op.INDEX:
            return Attached(
                _operand(first, extra, Binding.POWER), Position.LOWERED, Row(_listed(rest, extra))
            )
        case Op.TEST | Op.EITHER:
            return Row([typeset(first, extra), Sign(term.name), typeset(rest[0], extra)])
        case Op.BRACKETS:
            return Fenced([typeset(first, extra)])
    sign: Box = Sign(_BIG[term.op], Spacing.USUAL) if term.op in _BIG else Letters(term.name)
    sign = Attached(sign, Position.UNDER, Row(_listed(rest, extra))) if rest else sign
    if term.op is Op.BIG_CALL:
        return Row([sign, Fenced([typeset(first, extra)])])
    return Row([sign, _operand(first, extra, Binding.PRODUCT)])


def _over_or_under(term: Term, extra: int) -> Box:
    """A number that is itself a fraction gets brackets, so that the main bar is plain."""
    box = typeset(term, extra)
    return Fenced([box]) if term.op is Op.NUMBER and has_fraction(box) else box


def _listed(terms: list[Term], extra: int) -> list[Box]:
    kept = shown_terms(len(terms))
    return with_commas(typeset(terms[n], extra) if isinstance(n, int) else n for n in kept)


def _product(left: Term, right: Term, extra: int) -> Box:
    beside = _compact(right) and (_compact(left) or left.op is Op.NUMBER) and left != right
    binding = Binding.POWER if left.op in _BIG else Binding.PRODUCT
    first = _operand(
        left, extra, _as_factor(left, binding), first=left.op not in (Op.NUMBER, *_BIG)
    )
    second = _operand(right, extra, _as_factor(right, Binding.PRODUCT))
    return Row([first, Gap() if beside else Sign("×"), second])


def _as_factor(term: Term, binding: Binding) -> Binding:
    """A number with a power of ten is bracketed, so that its × is not taken for the product's."""
    return Binding.POWER if term.op is Op.NUMBER else binding


def _call(term: Term, extra: int) -> Box:
    name, parts = term.name, _listed(term.parts, extra)
    if term.notation or term.op is Op.OWN_CALL:
        return Row([term.notation.box if term.notation else Letters(name), Fenced(parts)])
    if len(parts) == 1:
        if name in _FENCES:
            return Fenced(parts, _FENCES[name])
        if name in _RENAMED:
            return Row([_RENAMED[name], Fenced(parts)])
        if name == "sqrt":
            return Root(parts[0])
        if name == "exp" and not has_fraction(*parts):
            return Attached(Letters("e"), Position.RAISED, parts[0])
        if name == "factorial":
            return Row([_operand(term.parts[0], extra, Binding.ATOM), Sign("!", Spacing.TIGHT)])
    if name == "comb" and len(term.parts) == 2:
        return Fenced([Stack(parts[0], parts[-1], bar=False)])
    return Row(
        [Letters(say("working.count") if name == "len" else name.replace("_", " ")), Fenced(parts)]
    )

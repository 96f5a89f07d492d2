"""Read Python as a sum with the numbers of one moment put in."""

import ast
from dataclasses import replace

from byhand.engine.script.pencil_math import pencil_math
from byhand.engine.trace.origins import Origins
from byhand.engine.trace.steps import Element, Step, Value, find, taken_branch
from byhand.engine.working.formulas import (
    BINARY,
    BITWISE,
    CONVERSIONS,
    applied,
    function_name,
    quantized_to,
)
from byhand.engine.working.terms import Op, Term, number
from byhand.engine.working.vocabulary import Vocabulary
from byhand.model.numbers import is_finite, is_number
from byhand.model.pencil import as_typed
from byhand.model.styles import Style

_OF_A_LIST = ("sum", "prod", "min", "max")
_OF_LIKE_THINGS = (Op.ADD, Op.SUBTRACT, Op.NEGATE, "sum", "min", "max", "abs")


def numeric(
    value: Value,
    step: Step,
    vocabulary: Vocabulary,
    origins: Origins,
    style: Style | None = None,
    *,
    opens: bool = True,
) -> Term:
    """What cannot be opened stays one number. `style` is that of the sum that it is a term of."""
    node = value.node
    style = vocabulary.own_style(value.holder.node if isinstance(value, Element) else node) or style
    what, operands = _operation(value)
    if what is None and operands[:1] and operands[0]:
        return numeric(operands[0], step, vocabulary, origins, style, opens=opens)
    quantity = origins.recorded(value, step)
    known = [o for o in operands if o and (is_number(o.value) or isinstance(o.value, bool))]
    if what == "round" and len(known) == 2 and known[0].value == value.value and not known[0].parts:
        known = []  # there was nothing to round
    if not (what and known) or len(known) < len(operands) or not is_finite(value.value):
        if (
            getattr(node, "attr", getattr(node, "id", "")) == "pi"
            and value.value == pencil_math().pi
        ):
            return replace(vocabulary.named("pi"), value=value.value, quantity=quantity)
        if isinstance(node, ast.Constant):
            return number(as_typed(value.value), quantity, replace(vocabulary.style, money=False))
        return number(value.value, quantity, style or vocabulary.style)
    shared = style if what in _OF_LIKE_THINGS else None
    parts = [numeric(operand, step, vocabulary, origins, shared, opens=opens) for operand in known]
    term = applied(what, parts, vocabulary)
    if what == "round" and style and style.thousands:
        parts[0].style = replace(parts[0].style, thousands=True)
    if opens and isinstance(node, ast.Call) and (returned := origins.returned(value, step)):
        term.body = numeric(*returned, vocabulary, origins, opens=False)
    usual = parts[0].style if what in _OF_LIKE_THINGS else vocabulary.style
    term.value, term.quantity, term.style = value.value, quantity, style or usual
    return term


def _operation(value: Value) -> tuple[Op | str | None, list[Value | None]]:
    """What an expression does, and to what. With no operation, it just passes its operand on."""
    node = value.node
    match node:
        case ast.BinOp() if what := BINARY.get(type(node.op)) or BITWISE.get(type(node.op)):
            return what, [find(value.parts, node.left), find(value.parts, node.right)]
        case ast.UnaryOp(op=ast.USub()) if not isinstance(node.operand, ast.Constant):
            return Op.NEGATE, [find(value.parts, node.operand)]
        case ast.Call() if (places := quantized_to(node)) is not None:
            return "round", [find(value.parts, node.func.value), Value(None, places, [])]  # type: ignore[attr-defined]
        case ast.IfExp():
            return None, [taken_branch(value)]
        case ast.Call(args=[_], keywords=[]) if (name := function_name(node)) in _OF_A_LIST:
            return name, [*_terms_of(value)]
        case ast.Call(args=[only], keywords=[]) if function_name(node) in CONVERSIONS:
            inner = find(value.parts, only)
            return None, [inner] if inner and isinstance(value.value, float) and is_number(
                inner.value
            ) else []
        case ast.Call(keywords=[]) if (name := function_name(node)) not in ("len", "sum", "prod"):
            return name, [find(value.parts, argument) for argument in node.args]
    return None, []


def _terms_of(value: Value) -> list[Value]:
    """The terms of a call's one argument, if it is a comprehension, a generator or a list."""
    argument = value.node.args[0]
    holder = value if isinstance(argument, ast.GeneratorExp) else find(value.parts, argument)
    if holder and isinstance(argument, ast.GeneratorExp | ast.ListComp):
        return [part for part in holder.parts if part.node is argument.elt]
    if holder and isinstance(holder.value, list | tuple | range) and len(holder.value) < 10_000:
        return [Element(None, item, [], holder, n) for n, item in enumerate(holder.value)]
    return []

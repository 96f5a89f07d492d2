"""Read Python as mathematics: with its symbols, or with its numbers put in."""

import ast
import math
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field

from byhand.engine.script.syntax import source_of
from byhand.engine.trace.origins import Origins
from byhand.engine.trace.steps import Element, Step, Value, find, taken_branch
from byhand.engine.working.boxes import Attached, Digits, Face, Letters, Position
from byhand.engine.working.calculator import FUNCTIONS
from byhand.engine.working.terms import Op, Term, number, symbol
from byhand.model.lesson import Names
from byhand.model.numbers import Shown, is_finite, is_number
from byhand.model.plan import Binding, Symbol

_BINARY = {
    ast.Add: Op.ADD,
    ast.Sub: Op.SUBTRACT,
    ast.Mult: Op.MULTIPLY,
    ast.Div: Op.DIVIDE,
    ast.Pow: Op.POWER,
    ast.FloorDiv: Op.FLOOR_DIVIDE,
    ast.Mod: Op.MODULO,
}
_RELATIONS = {ast.Lt: "<", ast.LtE: "≤", ast.Gt: ">", ast.GtE: "≥", ast.Eq: "=", ast.NotEq: "≠"}
_OF_TWO = {"pow": Op.POWER, "Fraction": Op.DIVIDE, "fractions.Fraction": Op.DIVIDE}
_WRITTEN_OUT = {"sum": Op.SUM, "prod": Op.PRODUCT}
_BIG = {"sum": Op.BIG_SUM, "prod": Op.BIG_PRODUCT}
_GREEK = {unicodedata.name(letter).split()[-1].lower(): letter for letter in "αβγδεηθμνπρστφχω"}


@dataclass(frozen=True)
class Vocabulary:
    """What a lesson's names mean in a formula."""

    symbols: dict[str, Symbol] = field(default_factory=dict)
    own_functions: Collection[str] = ()


def own_functions(names: Names) -> set[str]:
    """A script's own `log` or `exp`, which need not be the ln or eˣ of mathematics."""
    return {
        name
        for name, usual in FUNCTIONS.items()
        if callable(names.get(name)) and names[name] is not getattr(math, name, usual)
    }


def _function_name(node: ast.Call) -> str:
    name = source_of(node.func).removeprefix("math.")
    return {"fsum": "sum", "fabs": "abs"}.get(name, name)


def _apply(what: Op | str, parts: list[Term]) -> Term:
    """An operator, or the function of that name, on its parts."""
    if isinstance(what, str):
        what = (_OF_TWO if len(parts) == 2 else {}).get(what) or _WRITTEN_OUT.get(what) or what
    if what is Op.POWER and parts[1].op is Op.NUMBER and parts[1].value == 0.5:
        what, parts = "sqrt", parts[:1]
    return Term(Op.CALL, parts, what) if isinstance(what, str) else Term(what, parts)


def symbolic(node: ast.expr, vocabulary: Vocabulary, value: Value | None = None) -> Term:
    """The formula of an expression. A recorded `value` says which way each `if` went."""

    def part(child: ast.expr) -> Term:
        return symbolic(child, vocabulary, find(value.parts, child) if value else None)

    symbols = vocabulary.symbols
    if symbols and (text := source_of(node)) in symbols:
        return _authored(symbols[text])
    match node:
        case ast.Constant(value=constant) if is_number(constant):
            return number(constant)
        case ast.Name(id=name) | ast.Attribute(value=ast.Name(id="self" | "math"), attr=name):
            return _authored(symbols[name]) if name in symbols else _named(name)
        case ast.Subscript() if not isinstance(node.slice, ast.Slice):
            indexes, base = [part(node.slice)], node.value
            while isinstance(base, ast.Subscript) and not isinstance(base.slice, ast.Slice):
                indexes, base = [part(base.slice), *indexes], base.value
            return Term(Op.INDEX, [part(base), *indexes])
        case ast.BinOp() if type(node.op) in _BINARY:
            return _apply(_BINARY[type(node.op)], [part(node.left), part(node.right)])
        case ast.UnaryOp(op=ast.USub()):
            return Term(Op.NEGATE, [part(node.operand)])
        case ast.Compare(ops=[relation]) if type(relation) in _RELATIONS:
            sides = [part(node.left), part(node.comparators[0])]
            return Term(Op.TEST, sides, _RELATIONS[type(relation)])
        case ast.IfExp() if value and (taken := taken_branch(value)):
            return symbolic(taken.node, vocabulary, taken)
        case ast.Call(func=ast.Name(id=name), keywords=[]) if name in vocabulary.own_functions:
            return Term(Op.OWN_CALL, [part(argument) for argument in node.args], name)
        case ast.Call(args=[ast.GeneratorExp() | ast.ListComp() as terms], keywords=[]):
            body = symbolic(terms.elt, vocabulary)
            tests = [symbolic(test, vocabulary) for c in terms.generators for test in c.ifs]
            if (name := _function_name(node)) in _BIG:
                return Term(_BIG[name], [body, *tests])
            if not tests:
                return Term(Op.CALL, [body], name)
        case ast.Call(keywords=[]):
            name, parts = _function_name(node), [part(argument) for argument in node.args]
            if name not in _BIG:
                return _apply(name, parts)
            if len(parts) == 1:
                return Term(_BIG[name], parts)
    return symbol(Letters(source_of(node), Face.CODE), Binding.SUM)


def _authored(given: Symbol) -> Term:
    return symbol(given, given.binding, compact=given.compact)


def _named(name: str) -> Term:
    name = _GREEK.get(name, name)
    if len(name) == 1:
        return symbol(Letters(name), compact=True)
    if name[1:].isdigit():
        indexed = Attached(Letters(name[0]), Position.LOWERED, Digits(Shown(name[1:])))
        return symbol(indexed, compact=True)
    return symbol(Letters(name.replace("_", " ")))


def _terms_of(value: Value) -> list[Value]:
    """The terms of a call's one argument, if it is a comprehension, a generator or a list."""
    argument = value.node.args[0]
    holder = value if isinstance(argument, ast.GeneratorExp) else find(value.parts, argument)
    if holder and isinstance(argument, ast.GeneratorExp | ast.ListComp):
        return [part for part in holder.parts if part.node is argument.elt]
    if holder and isinstance(holder.value, list | tuple | range) and len(holder.value) < 10_000:
        return [Element(None, item, [], holder, n) for n, item in enumerate(holder.value)]
    return []


def numeric(value: Value, step: Step, origins: Origins) -> Term:
    """The expression with the numbers of that moment. What cannot be opened stays one number."""
    node = value.node
    what: Op | str
    operands: list[Value | None] = []
    match node:
        case ast.BinOp() if type(node.op) in _BINARY:
            what = _BINARY[type(node.op)]
            operands = [find(value.parts, node.left), find(value.parts, node.right)]
        case ast.UnaryOp(op=ast.USub()) if not isinstance(node.operand, ast.Constant):
            what, operands = Op.NEGATE, [find(value.parts, node.operand)]
        case ast.IfExp() if taken := taken_branch(value):
            return numeric(taken, step, origins)
        case ast.Call(keywords=[]) if (what := _function_name(node)) != "len":
            if what in ("sum", "prod", "min", "max") and len(node.args) == 1:
                operands += _terms_of(value)
            elif what not in ("sum", "prod", "int", "float", "round"):
                operands = [find(value.parts, argument) for argument in node.args]
    quantity = origins.recorded(value, step)
    known = [o for o in operands if o and (is_finite(o.value) or isinstance(o.value, bool))]
    if not known or len(known) < len(operands) or not is_finite(value.value):
        return number(value.value, quantity)
    term = _apply(what, [numeric(operand, step, origins) for operand in known])
    term.value, term.quantity = value.value, quantity
    return term

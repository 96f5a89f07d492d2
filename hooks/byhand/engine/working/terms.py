"""An expression as mathematics: with its symbols, or with its numbers put in."""

import ast
import math
import operator
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from html import escape
from typing import Any

from byhand.engine.trace.steps import Value, find
from byhand.model.numbers import is_finite, is_number, shown
from byhand.model.plan import Symbol

_BINARY = {
    **{ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "/"},
    **{ast.Pow: "^", ast.FloorDiv: "//", ast.Mod: "mod"},
}
_RELATIONS = {
    ast.Lt: "&lt;",
    ast.LtE: "≤",
    ast.Gt: "&gt;",
    ast.GtE: "≥",
    ast.Eq: "=",
    ast.NotEq: "≠",
}
_GREEK = {unicodedata.name(letter).split()[-1].lower(): letter for letter in "αβγδεηθμνπρστφχω"}
_ARITHMETIC: dict[str, Callable[..., Any]] = {
    **{"+": operator.add, "−": operator.sub, "×": operator.mul, "/": operator.truediv},
    **{"//": operator.floordiv, "mod": operator.mod},
    "neg": operator.neg,
    "^": lambda a, b: a**b if b.denominator == 1 and abs(b) < 2000 else float(a) ** float(b),
    "sum": lambda *terms: sum(terms),
    "prod": lambda *terms: math.prod(terms),
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{function.__name__: function for function in (abs, min, max)},
    **{name: getattr(math, name) for name in ("floor", "ceil", "sqrt", "exp", "erf")},
    **{name: getattr(math, name) for name in ("log", "log2", "log10", "sin", "cos", "tan", "tanh")},
    "comb": lambda n, k: math.comb(int(n), int(k)),
    "factorial": lambda n: math.factorial(int(n)),
}


@dataclass(slots=True)
class Term:
    """`op` is an operator, "number", "symbol", "call:name", or "sum" and "prod" of many parts."""

    op: str
    parts: list["Term"] = field(default_factory=list)
    value: Any = None
    symbol: Symbol | None = None


def number(value: Any) -> Term:
    return Term("number", value=int(value) if isinstance(value, bool) else value)


def _symbol(mathml: str, *, compact: bool = False, binding: str = "atom") -> Term:
    return Term("symbol", symbol=Symbol(mathml, binding, compact))


def own_functions(names: dict[str, Any]) -> dict[str, Symbol]:
    """Marks a script's own `log` or `exp`, which need not be the ln or eˣ of mathematics."""
    return {
        f"{name}()": _named(name)
        for name, usual in _FUNCTIONS.items()
        if callable(names.get(name)) and names[name] is not getattr(math, name, usual)
    }


def _function_name(node: ast.Call) -> str:
    name = ast.unparse(node.func).removeprefix("math.")
    return {"fsum": "sum", "fabs": "abs"}.get(name, name)


def _apply(name: str, parts: list[Term], value: Any = None) -> Term:
    if name == "pow" and len(parts) == 2:
        name = "^"
    if name in ("Fraction", "fractions.Fraction") and len(parts) == 2:
        name = "/"
    if name == "^" and parts[1].op == "number" and parts[1].value == 0.5:
        return Term("call:sqrt", parts[:1], value)
    return Term(name if name in _ARITHMETIC else f"call:{name}", parts, value)


def symbolic(node: ast.expr, symbols: dict[str, Symbol], value: Value | None = None) -> Term:
    """The formula of an expression. A recorded `value` says which way each `if` went."""

    def part(child: ast.expr) -> Term:
        return symbolic(child, symbols, find(value.parts, child) if value else None)

    if symbols and (text := ast.unparse(node)) in symbols:
        return Term("symbol", symbol=symbols[text])
    match node:
        case ast.Constant(value=constant) if is_number(constant):
            return number(constant)
        case ast.Name(id=name) | ast.Attribute(value=ast.Name(id="self" | "math"), attr=name):
            return Term("symbol", symbol=symbols.get(name) or _named(name))
        case ast.Subscript() if not isinstance(node.slice, ast.Slice):
            indexes, base = [part(node.slice)], node.value
            while isinstance(base, ast.Subscript) and not isinstance(base.slice, ast.Slice):
                indexes, base = [part(base.slice), *indexes], base.value
            return Term("index", [part(base), *indexes])
        case ast.BinOp() if type(node.op) in _BINARY:
            return _apply(_BINARY[type(node.op)], [part(node.left), part(node.right)])
        case ast.UnaryOp(op=ast.USub()):
            return Term("neg", [part(node.operand)])
        case ast.Compare(ops=[relation]) if type(relation) in _RELATIONS:
            sides = [part(node.left), part(node.comparators[0])]
            return Term(f"test:{_RELATIONS[type(relation)]}", sides)
        case ast.IfExp() if value and (taken := _branch(value)):
            return symbolic(taken.node, symbols, taken)
        case ast.Call(func=ast.Name(id=name), keywords=[]) if f"{name}()" in symbols:
            return Term(f"own:{name}", [part(argument) for argument in node.args])
        case ast.Call(args=[ast.GeneratorExp() | ast.ListComp() as terms], keywords=[]):
            body = symbolic(terms.elt, symbols)
            tests = [symbolic(test, symbols) for c in terms.generators for test in c.ifs]
            if (name := _function_name(node)) in ("sum", "prod"):
                return Term(f"big:{name}", [body, *tests])
            if not tests:
                return Term(f"call:{name}", [body])
        case ast.Call(keywords=[]):
            name, parts = _function_name(node), [part(argument) for argument in node.args]
            if name in ("sum", "prod"):
                return Term(f"big:{name}", parts) if len(parts) == 1 else _code(node)
            if name == "len":
                return Term("call:count", parts)
            return _apply(name, parts)
    return _code(node)


def _code(node: ast.expr) -> Term:
    return _symbol(f'<ms class="bh-code">{escape(ast.unparse(node))}</ms>', binding="sum")


def _named(name: str) -> Symbol:
    name = _GREEK.get(name, name)
    if len(name) == 1:
        return Symbol(f"<mi>{name}</mi>", "atom", True)
    if name[1:].isdigit():
        return Symbol(f"<msub><mi>{name[0]}</mi><mn>{name[1:]}</mn></msub>", "atom", True)
    return Symbol(f"<mi>{name.replace('_', '&nbsp;')}</mi>", "atom", False)


def _branch(value: Value) -> Value | None:
    node, test = value.node, find(value.parts, value.node.test)
    if test and isinstance(test.value, bool | int | float | list | str | None):
        return find(value.parts, node.body if test.value else node.orelse)
    return None


def terms_of(value: Value) -> list[Value] | None:
    """The terms of a call's one argument, if it is a comprehension or a generator."""
    argument = value.node.args[0]
    holder = value if isinstance(argument, ast.GeneratorExp) else find(value.parts, argument)
    if holder and isinstance(argument, ast.GeneratorExp | ast.ListComp):
        return [part for part in holder.parts if part.node is argument.elt]
    if holder and isinstance(holder.value, list | tuple | range) and len(holder.value) < 10_000:
        return [Value(None, item, []) for item in holder.value]
    return None


def numeric(value: Value) -> Term:
    """The expression with the numbers of that moment. What cannot be opened stays one number."""
    node = value.node
    operands: list[Value | None] = []
    match node:
        case ast.BinOp() if type(node.op) in _BINARY:
            name = _BINARY[type(node.op)]
            operands = [find(value.parts, node.left), find(value.parts, node.right)]
        case ast.UnaryOp(op=ast.USub()) if not isinstance(node.operand, ast.Constant):
            name, operands = "neg", [find(value.parts, node.operand)]
        case ast.IfExp() if taken := _branch(value):
            return numeric(taken)
        case ast.Call(keywords=[]) if (name := _function_name(node)) != "len":
            if name in ("sum", "prod", "min", "max") and len(node.args) == 1:
                operands += terms_of(value) or []
            elif name not in ("sum", "prod", "int", "float", "round"):
                operands = [find(value.parts, argument) for argument in node.args]
    known = [o for o in operands if o and (is_finite(o.value) or isinstance(o.value, bool))]
    if not known or len(known) < len(operands) or not is_finite(value.value):
        return number(value.value)
    return _apply(name, [numeric(operand) for operand in known], value.value)


def on_calculator(term: Term, places: int) -> tuple[Fraction, bool]:
    """What the digits on the page work out to, and whether none of them was rounded."""
    if term.op == "number":
        digits = shown(term.value, places)
        return digits.value, digits.exact
    results = [on_calculator(part, places) for part in term.parts]
    function = _ARITHMETIC.get(term.op) or _FUNCTIONS.get(term.op.removeprefix("call:"))
    value = function(*(value for value, _ in results)) if function else term.value
    return Fraction(value), all(exact for _, exact in results)

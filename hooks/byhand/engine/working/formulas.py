"""Read Python as a formula in symbols."""

import ast
import math
import re
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any

from byhand.engine.script.syntax import bound_names, is_literal, source_of
from byhand.engine.trace.snapshots import MISSING
from byhand.engine.trace.step_index import in_order_made
from byhand.engine.trace.steps import Value, find, taken_branch
from byhand.engine.working.boxes import Digits, Face, Letters, Row, with_commas
from byhand.engine.working.counters import weight_of, whole_of
from byhand.engine.working.indices import (
    Known,
    as_counted,
    run_together,
    with_counters,
)
from byhand.engine.working.terms import Notation, Op, Term, number, symbol
from byhand.engine.working.values import laid_out
from byhand.engine.working.vocabulary import Vocabulary
from byhand.model.catalogue import say
from byhand.model.numbers import Shown, is_number, shown
from byhand.model.pencil import Given, as_typed, decimal_of
from byhand.model.plan import Binding
from byhand.model.typed_numbers import readings

BINARY = {
    ast.Add: Op.ADD,
    ast.Sub: Op.SUBTRACT,
    ast.Mult: Op.MULTIPLY,
    ast.Div: Op.DIVIDE,
    ast.Pow: Op.POWER,
    ast.FloorDiv: Op.FLOOR_DIVIDE,
    ast.Mod: Op.MODULO,
}
BITWISE = {
    ast.BitAnd: "bit_and",
    ast.BitOr: "bit_or",
    ast.BitXor: "xor",
    ast.LShift: "shift_left",
    ast.RShift: "shift_right",
}
CONVERSIONS = ("float", "Fraction", "Decimal")  # of one number, which they leave as it is
_RELATIONS = {
    ast.Lt: "<≥",
    ast.LtE: "≤>",
    ast.Gt: ">≤",
    ast.GtE: "≥<",
    ast.Eq: "=≠",
    ast.NotEq: "≠=",
    ast.In: "∈∉",
    ast.NotIn: "∉∈",
}  # each with its opposite
_OF_TWO = {"pow": Op.POWER, "Fraction": Op.DIVIDE}
_WRITTEN_OUT = {"sum": Op.SUM, "prod": Op.PRODUCT}
_BIG = {"sum": Op.BIG_SUM, "prod": Op.BIG_PRODUCT}


def function_name(node: ast.Call) -> str:
    """The usual name of what is called."""
    name = re.sub(r"^(math|fractions|decimal|statistics)\.", "", source_of(node.func))
    return {"fsum": "sum", "fabs": "abs"}.get(name, name)


def quantized_to(node: ast.Call) -> int | None:
    """The decimals of a call such as `x.quantize(Decimal("0.01"))`, which is a rounding."""
    step = getattr(node.func, "attr", "") == "quantize" and node.args and source_of(node.args[0])
    match = re.search(r"\('0\.(0*1)'\)$", step or "")
    return len(match[1]) if match else None


def applied(what: Op | str, parts: list[Term], vocabulary: Vocabulary) -> Term:
    """An operator, or the function of that name, on its parts."""
    if isinstance(what, Op):
        root = what is Op.POWER and parts[1].op is Op.NUMBER and parts[1].value == 0.5
        return Term(Op.CALL, parts[:1], "sqrt") if root else Term(what, parts)
    if what in vocabulary.symbols:
        return Term(Op.OWN_CALL, parts, what, Notation(vocabulary.symbols[what]))
    if what in vocabulary.own_functions:
        return Term(Op.OWN_CALL, parts, what)
    if what == "pow" and len(parts) == 3:
        return Term(Op.MODULO, [Term(Op.POWER, parts[:2]), parts[2]])
    if op := (_OF_TWO if len(parts) == 2 else {}).get(what) or _WRITTEN_OUT.get(what):
        return applied(op, parts, vocabulary)
    spelled_out = Notation(Letters(what)) if what == "exp" and vocabulary.has_own_e else None
    return Term(Op.CALL, parts, what, spelled_out)


@dataclass
class Reader:
    """Reads expressions as formulas, with whatever indices are known put in."""

    vocabulary: Vocabulary
    known: Known = field(default_factory=Known)
    counting: bool = False  # it reads an index or a condition, where known counters are put in

    def formula(self, node: ast.expr, value: Value | None = None) -> Term:
        """The formula of an expression. A recorded `value` says which way each `if` went."""
        term = self._formula(node, value)
        if self.known.old and source_of(node) in self.known.old:
            return Term(Op.INDEX, [term, symbol(Letters(say("working.old"), Face.REMARK))])
        return term

    def _formula(self, node: ast.expr, value: Value | None) -> Term:
        def part(child: ast.expr) -> Term:
            return self.formula(child, find(value.parts, child) if value else None)

        vocabulary = self.vocabulary
        if self.counting and (name := getattr(node, "id", "")) in self.known.counters:
            return symbol(laid_out(vocabulary.counted(name, self.known.counters[name])).box)
        if vocabulary.symbols and (text := source_of(node)) in vocabulary.symbols:
            return self._authored(text)
        match node:
            case ast.Constant(value=constant) if is_number(constant):
                return number(as_typed(constant), style=replace(vocabulary.style, money=False))
            case ast.Constant(value=str(words)):
                return symbol(Letters(words, Face.TEXT))
            case ast.Attribute(value=ast.Name(id="math"), attr="e") if vocabulary.has_own_e:
                return applied("exp", [number(1)], vocabulary)
            case ast.Attribute(value=ast.Name(id="math"), attr="inf"):
                return symbol(Digits(shown(math.inf)))
            case ast.Name(id=name) | ast.Attribute(value=ast.Name(id="self" | "math"), attr=name):
                return (
                    self._authored(name) if name in vocabulary.symbols else vocabulary.named(name)
                )
            case ast.Subscript() if not isinstance(node.slice, ast.Slice):
                return self._indexed(node)
            case ast.BinOp() if type(node.op) in BINARY:
                return applied(
                    BINARY[type(node.op)], [part(node.left), part(node.right)], vocabulary
                )
            case ast.BinOp() if type(node.op) in BITWISE and value and type(value.value) is int:
                return Term(Op.CALL, [part(node.left), part(node.right)], BITWISE[type(node.op)])
            case ast.UnaryOp(op=ast.USub()):
                return Term(Op.NEGATE, [part(node.operand)])
            case ast.Compare() if all(type(relation) in _RELATIONS for relation in node.ops):
                test = part(node.left)
                for relation, side in zip(node.ops, node.comparators, strict=True):
                    test = Term(Op.TEST, [test, part(side)], _RELATIONS[type(relation)][0])
                return test
            case ast.IfExp() if value and (taken := taken_branch(value)):
                return self.formula(taken.node, taken)
            case ast.Call(args=[ast.GeneratorExp() | ast.ListComp() as terms], keywords=[]) if (
                name := function_name(node)
            ) in (*_BIG, "min", "max") and name not in vocabulary.own_functions:
                holder = value and (
                    find(value.parts, terms) if isinstance(terms, ast.ListComp) else value
                )
                return self._over(name, terms, in_order_made(holder.parts) if holder else [])
            case ast.Call(func=ast.Attribute(value=inner)) if (
                places := quantized_to(node)
            ) is not None:
                return applied("round", [part(inner), number(places)], vocabulary)
            case ast.Call(args=[ast.Constant(value=str(digits))]) if function_name(
                node
            ) in CONVERSIONS and (meant := readings(digits)):
                return number(
                    meant[0].value if meant[0].places is None else Given(decimal_of(meant[0].value))
                )
            case ast.Call(args=[inner], keywords=[]) if function_name(node) in CONVERSIONS:
                spelt = isinstance(inner, ast.Call) and source_of(inner.func) in ("str", "repr")
                return part(inner.args[0] if isinstance(inner, ast.Call) and spelt else inner)
            case ast.Call(keywords=[]):
                name, parts = function_name(node), [part(argument) for argument in node.args]
                if name not in _BIG or name in vocabulary.own_functions:
                    return applied(name, parts, vocabulary)
                if len(parts) == 1:
                    return Term(_BIG[name], parts)
        return symbol(Letters(source_of(node), Face.CODE), Binding.SUM)

    def _authored(self, name: str) -> Term:
        given = with_counters(self.vocabulary.symbols[name], name, self.known, self.vocabulary)
        return symbol(given, given.binding, compact=given.compact)

    def _indexed(self, node: ast.expr) -> Term:
        keys: list[Any] = []
        while isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
            if keys and source_of(node) in self.vocabulary.symbols:
                break
            key = self.known.keys.get(source_of(node), MISSING)
            key = self._index(node) if key is MISSING else key
            keys[:0] = key if isinstance(key, tuple) else [key]
            node = node.value
        return self.item_of(self.formula(node), keys)

    def _index(self, node: ast.Subscript) -> Any:
        """An index that the run did not settle, as the lesson counts: a value or an expression."""
        vocabulary, index = self.vocabulary, node.slice
        key = ast.literal_eval(index) if is_literal(index) else MISSING
        if (key := self.known.counters.get(getattr(index, "id", ""), key)) is not MISSING:
            holder = vocabulary.variables.get(source_of(node.value))
            # A list may have grown since, so its last item has no one number.
            return as_counted(key, holder if isinstance(holder, dict) else None, node, vocabulary)
        used = {part.id for part in ast.walk(index) if isinstance(part, ast.Name)}
        starts = {name: vocabulary.start_of(name) for name in used & vocabulary.counters.keys()}
        first = vocabulary.first_of(whole_of(node))
        listed = starts or source_of(node) in self.known.listed or vocabulary.is_listed(node)
        from_the_end = isinstance(index, ast.UnaryOp)
        if from_the_end or not (listed and all(type(n) is int for n in (first, *starts.values()))):
            return index
        shift = first - sum(start * (weight_of(n, index) or 0) for n, start in starts.items())
        match index:
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, ast.Constant(int(step))) if shift:
                index, shift = left, shift + (step if isinstance(op, ast.Add) else -step)
        sign = ast.Add() if shift > 0 else ast.Sub()
        return ast.BinOp(index, sign, ast.Constant(abs(shift))) if shift else index

    def item_of(self, whole: Term, keys: list[Any]) -> Term:
        """A formula with indices, each a value or an expression."""
        if run_together(keys):
            return Term(Op.INDEX, [whole, symbol(Digits(Shown("".join(map(str, keys)))))])
        indices = (
            replace(self, counting=True).formula(key)
            if isinstance(key, ast.expr)
            else symbol(laid_out(key).box)
            for key in keys
        )
        return Term(Op.INDEX, [whole, *indices])

    def _over(self, name: str, terms: ast.GeneratorExp | ast.ListComp, made: list[Value]) -> Term:
        """The ∑, ∏, min or max of a comprehension."""
        own = {name for clause in terms.generators for name in bound_names(clause.target)}
        counters = {k: v for k, v in self.known.counters.items() if k not in own}
        inner = Reader(self.vocabulary, replace(self.known, counters=counters))
        under = []
        for clause in terms.generators:
            over = find(made, clause.iter) if clause is terms.generators[0] else None
            under += [*inner.limits(clause, over), *map(inner.condition, clause.ifs)]
        return Term(_BIG.get(name, Op.BIG_CALL), [inner.formula(terms.elt), *under], name)

    def limits(self, loop: ast.For | ast.comprehension, over: Value | None) -> list[Term]:
        """What a counter runs through, unless that is plainly everything."""
        if not (over and isinstance(over.value, range) and isinstance(loop.target, ast.Name)):
            return []
        names = {part.id for part in ast.walk(loop.iter) if isinstance(part, ast.Name)}
        if not (over.value.start or over.value.step != 1 or names & self.known.counters.keys()):
            return []
        counter = loop.target.id
        turns = [self.vocabulary.counted(counter, n) for n in over.value]
        start = turns[: 1 if abs(over.value.step) == 1 else 2]
        listed = turns if len(turns) <= 3 else [*start, "…", turns[-1]]
        box = Row(with_commas(laid_out(turn).box for turn in listed)) if turns else Letters("∅")
        return [Term(Op.TEST, [self.vocabulary.named(counter), symbol(box)], "=" if turns else "∈")]

    def condition(self, node: ast.expr, holds: bool = True) -> Term:
        """A test, or its opposite."""
        if not self.counting:
            return replace(self, counting=True).condition(node, holds)
        match node:
            case ast.UnaryOp(op=ast.Not()):
                return self.condition(node.operand, not holds)
            case ast.BoolOp():
                word = say("working.and" if isinstance(node.op, ast.And) == holds else "working.or")
                tests = [self.condition(one, holds) for one in node.values]
                tests = [Term(Op.BRACKETS, [t]) if t.op is Op.EITHER else t for t in tests]
                return reduce(lambda a, b: Term(Op.EITHER, [a, b], word), tests)
            case ast.Compare(ops=[relation]) if type(relation) in _RELATIONS and not holds:
                if (test := self.formula(node)).op is Op.TEST:
                    return replace(test, name=_RELATIONS[type(relation)][1])
        test = self.formula(node)
        return test if holds else Term(Op.CALL, [test], say("working.not"))

"""Working as on a board: the formula, the numbers put in, the result."""

import ast
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Any

from byhand.engine.script.syntax import is_literal, source_of
from byhand.engine.trace.assignments import Assignment
from byhand.engine.trace.origins import Origins
from byhand.engine.trace.quantity import Quantity
from byhand.engine.trace.snapshots import Attribute
from byhand.engine.trace.steps import Value
from byhand.engine.working.boxes import Digits, Face, Letters, Sign
from byhand.engine.working.calculator import on_calculator
from byhand.engine.working.formulas import Vocabulary, numeric, symbolic
from byhand.engine.working.nodes import Line, Omitted, Relation, Stage, StageKind, Working
from byhand.engine.working.spelling import spelled
from byhand.engine.working.terms import Op, Term, number, symbol
from byhand.engine.working.totals import Total
from byhand.engine.working.typesetting import pieces, typeset
from byhand.engine.working.values import laid_out
from byhand.model.catalogue import say
from byhand.model.numbers import PLACES, is_finite, shown

MOST_LINES = 12


def working(
    one: Assignment, vocabulary: Vocabulary, origins: Origins, *, formula: bool = True
) -> Working:
    """One line of working, or for a list built by a comprehension, a line for each element."""
    left, value, step = _left(one, vocabulary), one.value, one.step
    result = origins.recorded(value, step)
    if elements := _elements(one, origins):
        name = [Stage(StageKind.NAME, [[typeset(left), Sign("=")]], term=left)] if left else []
        rule = Line(
            [*name, _stage(StageKind.FORMULA, symbolic(value.node.elt, vocabulary))], result
        )
        each = [Working([_line([], term, quantity.value, quantity)]) for term, quantity in elements]
        return Working([rule, *stacked(each).lines])
    if isinstance(one, Total) and len(one.terms) > 1:
        adding = isinstance(value.node.op, ast.Add)
        rule_term = Term(
            Op.BIG_SUM if adding else Op.BIG_PRODUCT, [symbolic(value.node.right, vocabulary)]
        )
        terms = [numeric(*term, origins) for term in one.terms]
        numbers = Term(Op.SUM if adding else Op.PRODUCT, terms, value=value.value, quantity=result)
    else:
        value = one.terms[0][0] if isinstance(one, Total) else value
        numbers = numeric(value, step, origins)
        rule_term = symbolic(value.node, vocabulary, value) if value.node else numbers
    start = [_stage(StageKind.NAME, left)] if left else []
    if formula and _adds_something(rule_term, value, named=left is not None):
        # A test goes in brackets, so that its sign is not taken for one of the line's.
        bracketed = Term(Op.BRACKETS, [rule_term]) if rule_term.op is Op.TEST else rule_term
        start.append(_stage(StageKind.FORMULA, bracketed))
    return Working([_line(start, numbers, value.value, result, updates=_updates(one))])


def stacked(workings: list[Working]) -> Working:
    """One under another. Of many, the first few and the last."""
    if len(workings) > MOST_LINES:
        workings = [*workings[:7], Working([Omitted(len(workings) - 8)]), workings[-1]]
    return Working([line for one in workings for line in one.lines])


def _elements(one: Assignment, origins: Origins) -> list[tuple[Term, Quantity]]:
    """The sums behind a comprehension's numbers, if there are any to show."""
    node, items = one.value.node, one.value.value
    if not (
        isinstance(node, ast.ListComp) and isinstance(items, list) and all(map(is_finite, items))
    ):
        return []
    parts = [part for part in one.value.parts if part.node is node.elt]
    found = [(numeric(p, one.step, origins), origins.recorded(p, one.step)) for p in parts]
    return found if any(term.op is not Op.NUMBER for term, _ in found) else []


def _adds_something(rule: Term, value: Value, *, named: bool) -> bool:
    """Whether the formula tells the reader more than the name and the value do."""
    if value.node is None or is_literal(value.node):
        return False
    box = rule.notation and rule.notation.box
    is_code = isinstance(box, Letters) and box.face is Face.CODE
    return not named or (not is_code and (is_finite(value.value) or isinstance(value.value, bool)))


def _updates(one: Assignment) -> bool:
    """Whether the new value comes from the old one, so that = would be false."""
    if not (one.target and one.value.node) or isinstance(one, Total):
        return False
    target, kind = source_of(one.target), type(one.target)
    return any(isinstance(n, kind) and source_of(n) == target for n in ast.walk(one.value.node))


def _left(one: Assignment, vocabulary: Vocabulary) -> Term | None:
    if one.target is None:
        return None
    keys = [key for key in one.place if not isinstance(key, Attribute)]
    if keys and source_of(one.target) not in vocabulary.symbols:
        if one.place == (None,):
            return symbol(Letters(say("working.appended", name=one.name.replace("_", " "))))
        if all(isinstance(key, str) for key in keys):
            base = symbolic(ast.parse(one.name, mode="eval").body, vocabulary)
            return Term(Op.INDEX, [base, *(symbol(Letters(key, Face.TEXT)) for key in keys)])
    return symbolic(one.target, vocabulary)


def _stage(kind: StageKind, term: Term, places: int = PLACES, *, exact: bool = True) -> Stage:
    return Stage(kind, pieces(term, places), exact, term)


def _line(
    start: list[Stage], numbers: Term, value: Any, result: Quantity, *, updates: bool = False
) -> Line:
    """Finish a line, and leave out each stage that would read just as the one before it does."""
    if is_finite(value):
        stages = [*start, *_arithmetic(numbers, value, result)]
    else:
        box, exact = laid_out(value, result)
        stages = [*start, Stage(StageKind.RESULT, [[box]], exact)]
    readings = [spelled(*stage.boxes) for stage in stages]
    kept = stages[:1]
    for n, (before, stage) in enumerate(pairwise(stages)):
        if readings[n] != readings[n + 1]:
            stage.relation = Relation.EQUAL if before.exact and stage.exact else Relation.ABOUT
            kept.append(stage)
    if updates and kept[1:]:
        kept[1].relation = Relation.BECOMES
    return Line(kept, result)


def _arithmetic(numbers: Term, value: Any, result: Quantity) -> list[Stage]:
    """Each stage from numbers to result, kept only if a calculator would confirm it."""
    stages: list[Stage] = []
    answer = shown(value)
    for term in _simpler_and_simpler(numbers):
        for places in range(PLACES, 17):
            try:
                reached, exact = on_calculator(term, places)
            except (ArithmeticError, ValueError, TypeError):
                continue
            error = abs(reached - Fraction(value))
            if exact and not stages and error <= max(abs(reached), Fraction(1)) / 10**11:
                # Exact operands tell a true 0 from the residue that floats leave.
                answer = shown(float(reached) if isinstance(value, float) else value)
            if abs(reached - answer.value) <= answer.last_place:
                differs = answer.exact and abs(reached - answer.value) > abs(reached) / 10**13
                stages.append(_stage(StageKind.NUMBERS, term, places, exact=exact and not differs))
                break
    return [*stages, Stage(StageKind.RESULT, [[Digits(answer, result)]], answer.exact)]


def _simpler_and_simpler(numbers: Term) -> list[Term]:
    if numbers.op is Op.NUMBER:
        return []
    last = [_with_parts_done(numbers)] if numbers.op is Op.DIVIDE or numbers.calls("sqrt") else []
    return [numbers, _with_terms_done(numbers), *last]


def _with_parts_done(term: Term) -> Term:
    return replace(term, parts=[number(part.value, part.quantity) for part in term.parts])


def _with_terms_done(term: Term) -> Term:
    if term.op in (Op.SUM, Op.PRODUCT) or term.calls("min", "max"):
        return _with_parts_done(term)
    return (
        replace(term, parts=[_with_terms_done(part) for part in term.parts]) if term.parts else term
    )

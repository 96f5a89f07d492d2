"""A running total as a formula with ∑, and as all its terms."""

import ast
import itertools
import operator
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from byhand.engine.script.syntax import bound_names
from byhand.engine.trace.origins import Origins
from byhand.engine.trace.steps import StepKind, find
from byhand.engine.working.counters import weight_of
from byhand.engine.working.formulas import BINARY, Reader
from byhand.engine.working.substitution import numeric
from byhand.engine.working.terms import Op, Term, number, symbol
from byhand.engine.working.totals import Addition, Total, indices_of
from byhand.engine.working.values import laid_out
from byhand.engine.working.vocabulary import Vocabulary


def moving_names(total: Total) -> set[str]:
    """What the innermost loops of a total run over, unless it picks the total's own place."""
    steps = {one.step.site: one.step for one in total.additions}.values()
    loops = [loop for step in steps for loop in total.loops(step)[:1]]
    own = {node.id for node in ast.walk(total.value.node.left) if isinstance(node, ast.Name)}
    return {name for loop in loops for name in bound_names(loop)} - own


def total_formula(total: Total, reader: Reader, origins: Origins) -> Term:
    """Its start, if that counts, then a ∑ for each statement that adds to it."""
    start = None if total.from_nothing else total.start
    formula = reader.formula(start.value.node, start.value) if start and start.value.node else None
    if start and (formula is None or start.is_typed):
        formula = number(start.value.value, style=reader.vocabulary.style_of(total.target))
    for one in {one.step.site: one for one in total.additions}.values():
        big = Op.BIG_PRODUCT if one.sign is ast.Mult else Op.BIG_SUM
        term = Term(big, [reader.formula(one.term.node), *_where(total, one, reader, origins)])
        if formula:
            formula = Term(BINARY[one.sign], [formula, term])
        else:
            formula = Term(Op.NEGATE, [term]) if one.sign is ast.Sub else term
    assert formula
    return formula


def _where(total: Total, one: Addition, reader: Reader, origins: Origins) -> Iterator[Term]:
    """The limits of the loops, and each test that a term had to pass."""
    path = [one.step.site.node, *total.within(one.step)]
    loops = total.loops(one.step)
    runs = {s.site.node: s for s in origins.around(one.step)[::-1] if s.site.kind is StepKind.LOOP}
    if isinstance(outermost := loops[-1], ast.For) and outermost in runs:
        yield from reader.limits(outermost, find(runs[outermost].values, outermost.iter))
    yield from _same_item(total, loops, reader)
    for inner, outer in reversed(list(pairwise(path[: path.index(outermost) + 1]))):
        block = (
            outer.orelse if inner in getattr(outer, "orelse", []) else getattr(outer, "body", [])
        )
        if isinstance(outer, ast.If):
            yield reader.condition(outer.test, block is outer.body)
        for guard in itertools.takewhile(partial(operator.is_not, inner), block):
            if isinstance(guard, ast.If) and isinstance(guard.body[-1], ast.Continue):
                yield reader.condition(guard.test, False)


def _same_item(total: Total, loops: list[Any], reader: Reader) -> Iterator[Term]:
    """Where the loops add to several items, as in a tally, a term must belong to this one."""
    moved = {name for loop in loops for name in bound_names(loop)}
    for index, key in zip(indices_of(total.target), total.place, strict=False):
        if used := moved & {node.id for node in ast.walk(index) if isinstance(node, ast.Name)}:
            # Where a counter is shown from 1, so is what it adds up to.
            for name in (name for name in used if weight_of(name, index) == 1):
                key = reader.vocabulary.counted(name, key)
            formula = Reader(reader.vocabulary).formula(index)
            yield Term(Op.TEST, [formula, symbol(laid_out(key).box)], "=")


def total_numbers(total: Total, vocabulary: Vocabulary, origins: Origins) -> Term:
    """Every term, in the order of the run."""
    style, product = vocabulary.own_style(total.target), total.additions[0].sign is ast.Mult
    terms = []
    if total.start and not total.from_nothing:
        terms.append(numeric(total.start.value, total.start.step, vocabulary, origins, style))
    for sign, value, step in total.additions:
        term = numeric(value, step, vocabulary, origins, None if product else style)
        terms.append(Term(Op.TAKEN, [term], value=-value.value) if sign is ast.Sub else term)
    result = origins.recorded(total.value, total.step)
    return Term(Op.PRODUCT if product else Op.SUM, terms, value=total.value.value, quantity=result)

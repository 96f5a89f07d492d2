"""The stages from a line's numbers to its result, each of which a calculator confirms."""

from collections.abc import Iterator
from dataclasses import replace

from byhand.engine.trace.quantity import Quantity
from byhand.engine.working.calculator import digits_needed, on_calculator
from byhand.engine.working.nodes import Line, Relation, Stage, StageKind
from byhand.engine.working.spelling import spelled
from byhand.engine.working.terms import Op, Term, number
from byhand.engine.working.typesetting import pieces
from byhand.engine.working.values import laid_out
from byhand.model.numbers import Shown, is_finite, shown
from byhand.model.styles import Style


def stage(kind: StageKind, term: Term, extra: int = 0, *, exact: bool = True) -> Stage:
    """A term as one side of an equals sign."""
    return Stage(kind, pieces(term, extra), exact, term)


def finished(
    start: list[Stage], numbers: Term, result: Quantity, style: Style, *, updates: bool = False
) -> Line:
    """Finish a line, and leave out each stage that would read just as the one before it does."""
    box, exact = laid_out(result.value, result, style)
    sums = _arithmetic(numbers, shown(result.value, style)) if is_finite(result.value) else []
    stages = [*start, *sums, Stage(StageKind.RESULT, [[box]], exact)]
    readings = [spelled(*one.boxes) for one in stages]
    kept = stages[:1]
    for n, one in enumerate(stages[1:], 1):
        if readings[n] != readings[n - 1]:
            one.relation = Relation.EQUAL if kept[-1].exact and one.exact else Relation.ABOUT
            kept.append(one)
    if updates and kept[1:]:
        kept[1].relation = Relation.BECOMES
    return Line(kept, result)


def _arithmetic(numbers: Term, answer: Shown) -> list[Stage]:
    """Each stage has the fewest digits that give the next. One that never does is left out."""
    stages: list[Stage] = []
    after: tuple[Term, int] | None = None
    for term in reversed(_simpler_and_simpler(numbers)):
        goals = list(_done_between(term, *after)) if after else []
        same = after and not goals and after[0] is not numbers.body
        extra = after[1] if after and same else digits_needed((term, answer), *goals)
        if (extra := digits_needed((term, answer)) if extra is None else extra) is not None:
            reached, exact = on_calculator(term, extra)
            exact = exact and (not answer.exact or reached == answer.keyed)
            stages.insert(0, stage(StageKind.NUMBERS, term, extra, exact=exact))
            after = term, extra
    return stages


def _done_between(term: Term, simpler: Term, extra: int) -> Iterator[tuple[Term, Shown]]:
    """Each part of a stage that the next one shows as one number."""
    if simpler.op is Op.NUMBER and is_finite(simpler.value):
        if term.op is not Op.NUMBER:
            yield term, simpler.written(extra)
    elif (term.op, term.name, len(term.parts)) == (simpler.op, simpler.name, len(simpler.parts)):
        for pair in zip(term.parts, simpler.parts, strict=True):
            yield from _done_between(*pair, extra)


def _simpler_and_simpler(numbers: Term) -> list[Term]:
    if numbers.op is Op.NUMBER:
        return []
    if numbers.body:
        return [numbers, _with_parts_done(numbers), *[numbers.body] * bool(numbers.body.parts)]
    last = numbers.op in (Op.DIVIDE, Op.MODULO) or numbers.calls("sqrt", "round", "floor", "ceil")
    vast = any(part.value is None for part in numbers.parts)
    return [numbers, _with_terms_done(numbers), *[_with_parts_done(numbers)] * (last and not vast)]


def _done(term: Term) -> Term:
    return (
        _with_parts_done(term)
        if term.op is Op.TAKEN
        else number(term.value, term.quantity, term.style)
    )


def _with_parts_done(term: Term) -> Term:
    return replace(term, parts=[_done(part) for part in term.parts])


def _with_terms_done(term: Term) -> Term:
    if term.body:
        return _done(term)
    if term.op in (Op.SUM, Op.PRODUCT) or term.calls("min", "max"):
        return _with_parts_done(term)
    return (
        replace(term, parts=[_with_terms_done(part) for part in term.parts]) if term.parts else term
    )

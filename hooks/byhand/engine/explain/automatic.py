"""The By hand section that the engine writes when the author has not."""

import ast
from typing import Any

from byhand.engine.replay.narration import call_text, statement_text, text_of
from byhand.engine.trace.assignments import Assignment, assignments_in
from byhand.engine.trace.loops import loop_variables, pass_states
from byhand.engine.trace.recorder import Trace
from byhand.engine.trace.reprs import is_matrix
from byhand.engine.trace.snapshots import MISSING, Thing
from byhand.engine.trace.steps import Step, StepKind
from byhand.engine.views.markup import Html, counted, join, tag
from byhand.engine.working import tables
from byhand.engine.working.lines import computed, lines, working
from byhand.engine.working.terms import symbolic
from byhand.engine.working.typesetting import typeset
from byhand.model.numbers import is_finite
from byhand.model.plan import Symbol

MOST_BLOCKS = 40


def by_hand(trace: Trace, symbols: dict[str, Symbol], inputs: list[str]) -> Html:
    writer = _Writer(symbols)
    given = [a for s in trace.top for a in assignments_in(s) if a.is_typed]
    data = [one for one in given if one.name in inputs and one.value.value != []] or given[:3]
    start = [tag("p", "Start from the data."), *map(writer.line, data)] if data else []
    blocks = writer.steps(trace.top, 0)
    if len(blocks) > MOST_BLOCKS:
        blocks[MOST_BLOCKS - 5 : -5] = [tag("p", "The replay has the steps in between.")]
    return join(start, tag("p", "Then work through it in order.") if data else None, blocks)


class _Writer:
    def __init__(self, symbols: dict[str, Symbol]) -> None:
        self.symbols = symbols
        self.seen: set[object] = set()

    def line(self, one: Assignment) -> Html:
        return working(one, self.symbols)

    def steps(self, steps: list[Step], depth: int) -> list[Html]:
        blocks: list[Html] = []
        for step in steps:
            for call in step.calls:
                if call.site.kind is StepKind.CALL and call.site not in self.seen and depth < 3:
                    self.seen.add(call.site)
                    if inside := self.steps(call.children, depth + 1):
                        name = call_text(call)
                        blocks += [tag("p", "Inside ", tag("code", name), ":"), _nested(inside)]
            if step.site.kind is StepKind.LOOP:
                blocks += self.loop(step, depth)
            elif step.site.kind in (StepKind.IF, StepKind.ELSE) and not _is_guard(step):
                test = text_of(step.site.node.test, step.site.source)
                verdict = " holds." if step.site.kind is StepKind.IF else " does not hold."
                blocks.append(tag("p", "The test ", tag("code", test), verdict))
            else:
                blocks += [self.line(a) for a in assignments_in(step) if _is_worth(a)]
        return blocks

    def loop(self, loop: Step, depth: int) -> list[Html]:
        if not loop.children:
            return []
        header = tag("code", statement_text(loop))
        count = counted(len(loop.children), "time")
        first = self.steps(loop.children[0].children, depth + 1) if depth < 3 else []
        blocks = [tag("p", header, f" goes round {count}.", " The first time:" if first else None)]
        blocks += [_nested(first)] if first else []
        states = pass_states(loop, loop)
        columns = [
            tables.Column(
                Html(f"<math>{typeset(symbolic(ast.Name(name), self.symbols))}</math>"), values
            )
            for variable in loop_variables(loop)
            for name, values in _columns(
                variable, [s.get(variable, MISSING) for s in states]
            ).items()
            if all(map(_fits_a_cell, values))
        ]
        if columns and len(states) > 1:
            numbers = tables.Column("Pass", list(range(1, len(states) + 1)))
            blocks.append(tag("p", "After each pass of ", header, ":"))
            blocks.append(tables.table([numbers, *columns[:8]]))
        inside = [a for one in loop.children for s in one.children for a in assignments_in(s)]
        totals = [one for one in computed(inside) if one.terms and len(one.terms) > 1]
        return [*blocks, lines([self.line(one) for one in totals])]


def _columns(name: str, values: list[Any]) -> dict[str, list[Any]]:
    """One column for a variable or, for an object, one for each attribute."""
    if not isinstance(values[-1], Thing):
        return {name: values}
    return {field: [getattr(v, field, MISSING) for v in values] for field in values[-1].fields_}


def _nested(blocks: list[Html]) -> Html:
    return tag("div.bh-nested", blocks)


def _is_guard(step: Step) -> bool:
    node = step.site.node
    return isinstance(node.body[0], ast.Raise) or "__name__" in ast.unparse(node.test)


def _is_worth(one: Assignment) -> bool:
    value = one.value.value
    if (
        one.is_typed
        or isinstance(value, Thing)
        or value in (None, [], {}, set())
        or one.name == "_"
    ):
        return False
    return one.target is not None or (is_finite(value) and bool(one.value.parts))


def _fits_a_cell(value: object) -> bool:
    if isinstance(value, list | tuple | dict | set):
        return len(value) <= (4 if is_matrix(value) else 6)
    return not isinstance(value, Thing)

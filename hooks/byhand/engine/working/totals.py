"""Gather the assignments that build up a total, so that they read as one sum."""

import ast
from dataclasses import dataclass
from typing import Any, NamedTuple

from byhand.engine.script.syntax import counter_of, source_of
from byhand.engine.trace.assignments import Assignment
from byhand.engine.trace.steps import Step, Value, find
from byhand.model.numbers import is_finite


class Addition(NamedTuple):
    """One thing that was added to a total, taken from it or multiplied into it."""

    sign: type[ast.operator]
    term: Value
    step: Step


@dataclass(eq=False)
class Total(Assignment):
    """A running total as it ended."""

    start: Assignment | None  # if the run names it
    additions: list[Addition]
    from_nothing: bool  # it started at 0 or, for a product, at 1

    def within(self, step: Step) -> list[Any]:
        """The loops and tests that an addition stands in and the start does not, inside out."""
        return _within(step, self.start)

    def loops(self, step: Step) -> list[ast.For | ast.While]:
        """Those of the loops that the sum runs over."""
        return _loops(step, self.start, self.target)


def computed(
    assignments: list[Assignment], *, each: bool = False, any_start: bool = True
) -> list[Assignment]:
    """Leave out starting values, and gather what a loop adds up into one sum."""
    found: list[Assignment] = []
    latest: dict[str, dict[str, Assignment]] = {}
    for one in assignments:
        places = latest.setdefault(one.name, {})
        before, (old, addition) = places.get(str(one.place)), _accumulates(one)
        if before and (before.step.scope != one.step.scope or before.value.value != old):
            before = None
        if not (one.place or addition):
            places.clear()
        places[str(one.place)] = one
        if addition and isinstance(before, Total) and _continues(before, one, addition):
            before.additions.append(addition)
            before.value, before.step, places[str(one.place)] = one.value, one.step, before
        elif addition and not each and (total := _begun(one, addition, old, before, any_start)):
            if not total.from_nothing and found and found[-1] is before:
                found.pop()
            found.append(total)
            places[str(one.place)] = total
        elif not one.is_typed:
            found.append(one)
    return found or assignments[-1:]


def _begun(
    one: Assignment, addition: Addition, old: Any, start: Assignment | None, any_start: bool
) -> Total | None:
    loops = _loops(one.step, start, one.target)
    if not loops or (start and _accumulates(start)[1] and _loops(start.step, None, start.target)):
        return None
    from_nothing = old == (addition.sign is ast.Mult)
    counts_passes = isinstance(addition.term.node, ast.Constant) and not _only_gathers(
        one, loops[-1]
    )
    plain = from_nothing and addition.sign is not ast.Sub and not counts_passes
    if plain or (any_start and start and _only_gathers(one, loops[-1])):
        return Total(one.target, one.value, one.place, one.step, start, [addition], from_nothing)
    return None


def _continues(total: Total, one: Assignment, addition: Addition) -> bool:
    first, loops = total.additions[0], _loops(one.step, total.start, one.target)
    if any(earlier.step.site is one.step.site for earlier in total.additions):
        return True
    same_kind = (first.sign is ast.Mult) == (addition.sign is ast.Mult)
    return same_kind and bool(loops) and _only_gathers(one, loops[-1])


def _within(step: Step, start: Assignment | None) -> list[Any]:
    source = step.site.source
    shared = source.around(start.step.site.node) if start else []
    return [node for node in source.around(step.site.node) if node not in shared]


def _loops(step: Step, start: Assignment | None, target: Any) -> list[ast.For | ast.While]:
    """A loop whose counter is one of the target's indices adds to another item each time."""
    indices = {source_of(index) for index in indices_of(target)}
    loops = (node for node in _within(step, start) if isinstance(node, ast.For | ast.While))
    return [one for one in loops if isinstance(one, ast.While) or counter_of(one) not in indices]


def indices_of(target: Any) -> list[ast.expr]:
    """The expressions in the brackets of a target such as `m[i][j]`."""
    return [*indices_of(target.value), target.slice] if isinstance(target, ast.Subscript) else []


def _only_gathers(one: Assignment, loop: ast.stmt) -> bool:
    """Whether the loop never uses the value so far. One that does is an iteration, and no sum."""
    name = source_of(one.value.node.left)
    nodes = list(ast.walk(loop))
    own = [
        n.value.left
        for n in nodes
        if isinstance(n, ast.Assign)
        and isinstance(n.value, ast.BinOp)
        and source_of(n.targets[0]) == name
    ]
    reads = (n for n in nodes if isinstance(getattr(n, "ctx", None), ast.Load) and n not in own)
    return all(source_of(node) != name for node in reads)


def _accumulates(one: Assignment) -> tuple[Any, Addition | None]:
    node = one.value.node
    grows = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub | ast.Mult)
    if grows and one.target and source_of(node.left) == source_of(one.target):
        old, term = find(one.value.parts, node.left), find(one.value.parts, node.right)
        if old and term and is_finite(one.value.value):
            return old.value, Addition(type(node.op), term, one.step)
    return None, None

"""What an author calls to show working: `work`, `steps` and `history`."""

import ast
import itertools
from dataclasses import replace
from functools import partial
from typing import Any

from byhand.engine.explain.arguments import choose, quoted, split_label
from byhand.engine.explain.scope import Scope
from byhand.engine.trace.assignments import Assignment
from byhand.engine.trace.places import from_the_start
from byhand.engine.trace.snapshots import freeze
from byhand.engine.trace.step_index import in_order_made
from byhand.engine.trace.steps import Step, StepKind, locate
from byhand.engine.working.lines import some_of, working
from byhand.engine.working.nodes import Labelled, Steps, Working
from byhand.engine.working.totals import computed
from byhand.model.problem import Unfit


def work(
    scope: Scope,
    /,
    *names: str,
    at: int | str | None = None,
    in_pass: int | None = None,
    each: bool = False,
    formula: bool = True,
    format: str | None = None,
) -> Working:
    """The working for variables, functions or expressions; by default the last time."""
    lines = []
    for name in names:
        chosen = (
            _chosen(scope, quoted(name), at, each)
            if in_pass is None
            else _in_pass(scope, quoted(name), in_pass, at, each)
        )
        own = format or name in scope.plan.styles
        style = scope.style_of(name, format) if own else None
        each_line = partial(
            working,
            vocabulary=scope.vocabulary,
            origins=scope.origins,
            formula=formula,
            style=style,
        )
        lines += some_of(chosen, each_line).lines
    return Working(lines)


def steps(scope: Scope, /, *rows: str, **options: Any) -> Steps:
    """A numbered table: what each step finds, and its working."""
    found = []
    for text in rows:
        label, expression = split_label(text)
        tree = ast.parse(expression, mode="eval").body
        parts = map(ast.unparse, tree.elts) if isinstance(tree, ast.Tuple) else [expression]
        found.append(Labelled(scope.label(label), work(scope, *parts, **options)))
    return Steps(found)


def history(scope: Scope, /, name: str) -> list[Any]:
    """Every value that a variable was given, in order."""
    values = [
        (step, write.new)
        for step in scope.trace.recorder.steps
        if step.site.kind is not StepKind.CALL
        for write in step.writes
        if write.name == name and (write.rebound or not step.calls)
    ]
    if not values:
        raise NameError(f"naive.py never sets {name}", name=name)
    return scope.trace.outermost(name, values)


def _chosen(scope: Scope, name: str, at: int | str | None, each: bool) -> list[Assignment]:
    every = scope.trace.outermost(name, scope.trace.assignments.get(name, []))
    found = computed(every, each=each, any_start=not isinstance(at, int)) or _of_a_cell(
        scope, name, each
    )
    if not isinstance(at, int) and any(one.place for one in found):
        found = list(
            itertools.dropwhile(lambda one: not one.place, found)
        )  # making the list is no working
    if at is None and every and every[-1].is_typed and not every[-1].place:
        found = every[-1:]  # as when a result is clipped to 1: the earlier working is not it
    if not found:
        found = [_worked_afresh(scope, name)]
    if at is None and len({one.place for one in found}) == len(found) > 1:
        at = "all"  # different elements of one list, not one value over time
    if at is None and found[-1].place == (None,):
        at = "all"
    if name in scope.plan.symbols:  # a function's symbol names what it returns
        named = ast.parse(name, mode="eval").body
        found = [replace(one, target=one.target or named) for one in found]
    return choose(found, at or -1, f"{name} is worked out")


def _in_pass(
    scope: Scope, name: str, count: int, at: int | str | None, each: bool
) -> list[Assignment]:
    """What one pass of the outermost loop round a variable did to it."""
    by_pass: dict[Step, list[Assignment]] = {}
    for one in scope.trace.outermost(name, scope.trace.assignments.get(name, [])):
        passes = [
            step for step in scope.origins.around(one.step) if step.site.kind is StepKind.PASS
        ]
        if passes:
            by_pass.setdefault(passes[-1], []).append(one)
    if not by_pass:
        raise Unfit(
            f"no loop of naive.py sets {name}", "Leave out in_pass, or give it a call of its own."
        )
    loop = scope.origins.around(list(by_pass)[-1])[0]
    (chosen,) = choose(loop.children, count, "that loop goes round", "in_pass")
    here = by_pass.get(chosen, [])
    # A total that goes on through later passes shows just this pass's additions.
    within = bool(here) and here[0].is_typed or len(here) > 1
    return choose(computed(here, each=each or not within), at or "all", f"{name} is worked out")


def _of_a_cell(scope: Scope, name: str, each: bool) -> list[Assignment]:
    """Each time that an item such as `D[2][3]` was worked out."""
    node = ast.parse(name.strip(), mode="eval").body
    if not isinstance(node, ast.Subscript) or name in scope.plan.symbols:
        return []
    step = scope.trace.evaluate(name, scope.names)
    variable, place = locate(step.values[0].node, in_order_made(step.values)) or ("", ())
    whole = scope.names.get(variable)
    every = scope.trace.outermost(variable, scope.trace.assignments.get(variable, []))
    here = [
        one
        for one in every
        if one.place
        and None not in one.place
        and from_the_start(whole, one.place) == from_the_start(whole, place)
    ]
    found = computed(here, each=each)
    return found if found and found[-1].value.value == step.values[0].value else []


def _worked_afresh(scope: Scope, name: str) -> Assignment:
    """The working of an expression, or of a name that a `let` block set."""
    step = scope.trace.evaluate(scope.lets.definitions.get(name, name), scope.names)
    if name not in scope.lets.needs:
        return Assignment(None, step.values[0], (), step)
    if [step.values[0].value] != [freeze(scope.names[name])]:  # it was changed after it was set
        step = scope.trace.evaluate(name, scope.names)
    return Assignment(ast.Name(name), step.values[0], (), step)

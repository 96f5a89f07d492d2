"""What an author calls to show working: `work`, `steps` and `history`."""

import ast
from dataclasses import replace
from typing import Any

from byhand.engine.explain.arguments import choose, quoted, split_label
from byhand.engine.explain.scope import Scope
from byhand.engine.trace.assignments import Assignment
from byhand.engine.trace.snapshots import freeze
from byhand.engine.trace.steps import StepKind
from byhand.engine.working.lines import stacked, working
from byhand.engine.working.nodes import Labelled, Steps, Working
from byhand.engine.working.totals import computed


def work(
    scope: Scope,
    /,
    *names: str,
    at: int | str | None = None,
    each: bool = False,
    formula: bool = True,
) -> Working:
    """The working for variables, functions or expressions; by default the last time."""
    lines = []
    for name in names:
        chosen = _chosen(scope, quoted(name), at, each)
        found = [working(one, scope.vocabulary, scope.origins, formula=formula) for one in chosen]
        lines += stacked(found).lines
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
    found = computed(every, each=each)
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


def _worked_afresh(scope: Scope, name: str) -> Assignment:
    """The working of an expression, or of a name that a `let` block set."""
    step = scope.trace.evaluate(scope.lets.definitions.get(name, name), scope.names)
    if name not in scope.lets.needs:
        return Assignment(None, step.values[0], (), step)
    if [step.values[0].value] != [freeze(scope.names[name])]:  # it was changed after it was set
        step = scope.trace.evaluate(name, scope.names)
    return Assignment(ast.Name(name), step.values[0], (), step)

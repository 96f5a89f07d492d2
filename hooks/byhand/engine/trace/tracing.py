"""Trace a script, and ask about the run."""

import ast
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from byhand.engine.script.execution import execute, failure_of
from byhand.engine.script.paper import is_on_paper, paper_builtins
from byhand.engine.script.syntax import local_names
from byhand.engine.trace.assignments import Assignment, assignments_in
from byhand.engine.trace.recorder import Recorder, recording
from byhand.engine.trace.steps import CodeSite, Step, StepKind, Value
from byhand.model.lesson import Names
from byhand.model.numbers import fits_a_float
from byhand.model.problem import Failure
from byhand.model.results import leaves


@dataclass
class Trace:
    """A finished run, with its record."""

    names: Names  # the script's variables when it ended
    failure: Failure | None
    recorder: Recorder

    @property
    def top(self) -> list[Step]:
        """The steps of the script's own top level."""
        return [step for file in self.recorder.scopes[0].calls[:1] for step in file.children]

    @cached_property
    def functions(self) -> dict[int, ast.FunctionDef]:
        """The function that each scope is a call of."""
        return {s.scope: s.site.node for s in self.recorder.steps if s.site.kind is StepKind.CALL}

    @cached_property
    def assignments(self) -> dict[str, list[tuple[Step, Assignment]]]:
        """Each assignment by its target's name, and each return by its function's."""
        found: dict[str, list[tuple[Step, Assignment]]] = {}
        for step in self.recorder.steps:
            function = getattr(self.functions.get(step.scope), "name", "")
            for one in assignments_in(step):
                found.setdefault(one.name or function, []).append((step, one))
        return found

    def outermost[Item](self, name: str, found: list[tuple[Step, Item]]) -> list[Item]:
        """What happened to the script's own `name`, or failing that to those in its functions."""
        hiding = {node for node in set(self.functions.values()) if name in local_names(node)}
        outer = [item for step, item in found if self.functions.get(step.scope) not in hiding]
        return outer or [item for _, item in found]

    def evaluate(self, expression: str, names: Names) -> Step:
        """Work out an expression of the lesson's prose, as a step with just that value."""
        recorder, file = self.recorder, "lesson.md"
        code, source = recorder.compile(file, expression, file, is_on_paper(names), "eval")
        kept, room = len(recorder.steps), recorder.room
        try:
            with recording(recorder):
                eval(code, names)
        finally:
            del recorder.steps[kept:]
            recorder.room = room
        value = recorder.scopes[0].values.pop()
        return Step(CodeSite(source, value.node, StepKind.STATEMENT, [], [], False), values=[value])


def trace(text: str, file: str = "naive.py", *, on_paper: bool = False) -> Trace:
    """Run a script as the file `file`, recording all that it does."""
    recorder = Recorder()
    try:
        code, _ = recorder.compile("naive.py", text, file, on_paper)
    except (SyntaxError, ValueError) as error:
        if isinstance(error, SyntaxError):
            error.filename = file
        return Trace({}, failure_of(error, file), recorder)
    with recording(recorder):
        names, failure = execute(code, file, **(paper_builtins() if on_paper else {}))
    return Trace(names, failure, recorder)


def numbers_of(run: Trace) -> set[float]:
    """The size of every number that the run held at any moment."""
    steps = run.recorder.steps
    stack: list[Any] = [value for step in steps for value in step.values]
    stack += [write.new for step in steps for write in step.writes]
    found = set()
    while stack:
        item = stack.pop()
        if isinstance(item, Value):
            constants = [getattr(item.node, side, None) for side in ("left", "right")]
            constants += [*getattr(item.node, "comparators", []), *getattr(item.node, "args", [])]
            stack += [item.value, *item.parts, *(getattr(c, "value", None) for c in constants)]
        else:
            found |= {abs(float(v)) for v in leaves(item) if fits_a_float(v)}
    return found

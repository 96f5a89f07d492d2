"""What the passes of a loop did to its variables."""

import ast

from byhand.engine.script.syntax import bound_names
from byhand.engine.trace.reprs import is_data
from byhand.engine.trace.steps import Step, StepKind
from byhand.model.lesson import Names


def pass_states(loop: Step, first_run: Step) -> list[Names]:
    """The variables after each pass, less any left over from an earlier pass."""
    temporary = set(bound_names(loop.site.node)) - first_run.state.keys()
    states = []
    for one in loop.children:
        stale, stack = set(temporary), [one]
        while stack and stale:
            step = stack.pop()
            stale.difference_update(write.name for write in step.writes)
            stack += step.children
        states.append(
            {k: v for k, v in one.state.items() if k not in stale} if stale else one.state
        )
    return states


def loop_variables(loop: Step) -> list[str]:
    """The variables that a loop's passes write, leaving out the counters of inner loops."""
    names: dict[str, None] = {}
    inner: set[str] = set()
    stack = loop.children[::-1]
    while stack:
        step = stack.pop()
        if step.site.kind is StepKind.PASS and step.site.node is not loop.site.node:
            inner.update(step.site.binds if isinstance(step.site.node, ast.For) else ())
        names.update((write.name, None) for write in step.writes if is_data(write.new))
        stack += step.children[::-1]
    return [name for name in names if name not in inner and name != "_"]

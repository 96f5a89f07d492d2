"""A run's record, indexed for looking backwards from any step."""

import ast
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from byhand.engine.script.syntax import local_names, source_of
from byhand.engine.trace.snapshots import Thing
from byhand.engine.trace.steps import Step, StepKind, Value, Write
from byhand.engine.trace.tracing import Trace


@dataclass(frozen=True)
class Moment:
    """A point of a run from which to look back."""

    step: Step  # the script's, or one that stands for an expression of the author's
    label: str  # starts the id of each value that it made
    scope: int
    position: int  # it sees the writes of the steps before this

    @cached_property
    def made(self) -> dict[Value, int]:
        """The step's values, numbered in order."""
        return {value: n for n, value in enumerate(in_order_made(self.step.values))}


class StepIndex:
    """Finds the steps that wrote a variable, and the call, return or loop that goes with a step."""

    def __init__(self, trace: Trace) -> None:
        self.trace, steps = trace, trace.recorder.steps
        self.position = {step: n for n, step in enumerate(steps)}
        self.parent = {inner: step for step in steps for inner in (*step.children, *step.calls)}
        self.returns = {step.scope: step for step in steps if step.site.kind is StepKind.RETURN}
        self._locals = {node: local_names(node) for node in set(trace.functions.values())}
        self._moments: dict[Step, Moment] = {}
        self._writes: dict[tuple[int, str], list[tuple[Step, Write]]] = {}
        for step in steps:
            for write in step.writes:
                owner = self._owner(step.scope, write.name)
                # A call also notes the global variables that its function names.
                if step.site.kind is not StepKind.CALL or owner == step.scope:
                    self._writes.setdefault((owner, write.name), []).append((step, write))

    def moment(self, step: Step) -> Moment:
        """When a step ran. An author's expression comes after them all."""
        if step not in self._moments:
            position = self.position.get(step)
            if position is None:
                label, position = f"({ast.unparse(step.site.node)})", len(self.position)
            else:
                label = str(position)
            self._moments[step] = Moment(step, label, step.scope, position)
        return self._moments[step]

    def just_after(self, step: Step, moment: Moment) -> Moment:
        """A moment that sees the script's own variables as a step left them."""
        return replace(moment, scope=0, position=self.position[step] + 1)

    def _owner(self, scope: int, name: str) -> int:
        function = self.trace.functions.get(scope)
        return scope if function and name in self._locals[function] else 0

    def writes(self, name: str, scope: int, before: int) -> list[tuple[Step, Write]]:
        """The writes to what `name` means in a scope, by the steps before a position."""
        every = self._writes.get((self._owner(scope, name), name), [])
        return every[: bisect_left(every, before, key=lambda entry: self.position[entry[0]])]

    def end_of(self, step: Step) -> int:
        """The position just after a step and all that is inside it."""
        while step.children:
            step = step.children[-1]
        return self.position[step] + 1

    def inside(self, step: Step) -> list[Step]:
        """A step with those of its calls and, for a call, of its body, as they ran."""
        found, stack = [], [step]
        while stack:
            found.append(one := stack.pop())
            stack += (*one.calls, *one.children)
        return sorted(found, key=self.position.__getitem__)

    def calls_in(self, step: Step) -> dict[Step, Value]:
        """The expression behind each call that a step made by the function's own name."""
        made = [value for value in in_order_made(step.values) if isinstance(value.node, ast.Call)]
        paired: dict[Step, Value] = {}
        for name in {call.site.node.name for call in step.calls if call.site.kind is StepKind.CALL}:
            calls = [call for call in step.calls if getattr(call.site.node, "name", "") == name]
            values = [value for value in made if _name_of(value) == name]
            if len(calls) == len(values):
                paired.update(zip(calls, values, strict=True))
        return paired


def in_order_made(values: list[Value]) -> list[Value]:
    """These values and all their parts, each after those that it needed."""
    return [one for value in values for one in (*in_order_made(value.parts), value)]


def _name_of(call: Value) -> str:
    name = source_of(call.node.func).rpartition(".")[2]
    return "__init__" if isinstance(call.value, Thing) and call.value.type_name_ == name else name


def is_for_pass(step: Step) -> bool:
    """Whether a step began a pass of a `for` loop."""
    return step.site.kind is StepKind.PASS and isinstance(step.site.node, ast.For)


def header_of(step: Step) -> Any:
    """What a step evaluated: its statement, less any body."""
    node = step.site.node
    return (
        getattr(node, "iter", None)
        or getattr(node, "test", None)
        or (ast.Pass() if hasattr(node, "body") and isinstance(node.body, list) else node)
    )


def slides(step: Step, write: Write) -> bool:
    """Whether a step dropped a list's first item, as a queue or a moving window does."""
    old, new = write.old, write.new
    if not (isinstance(old, list | tuple) and isinstance(new, list | tuple)):
        return False
    calls = [source_of(n) for n in ast.walk(header_of(step)) if isinstance(n, ast.Call)]
    own = [call.removeprefix(write.name) for call in calls if call.startswith(f"{write.name}.")]
    full = len(own) == 1 and own[0].startswith(".append(") and len(old) == len(new)
    return full or (own in ([".pop(0)"], [".popleft()"]) and len(old) == len(new) + 1)


def rearranges(step: Step, name: str) -> bool:
    """Whether a step may have moved a list's items, so that an equal one is not the same one."""
    for node in ast.walk(header_of(step)):
        method = getattr(node, "attr", "") if isinstance(node, ast.Attribute) else ""
        cut = (
            isinstance(node, ast.Subscript)
            and not isinstance(node.ctx, ast.Load)
            and (isinstance(node.ctx, ast.Del) or isinstance(node.slice, ast.Slice))
        )
        if cut or method in (
            "pop",
            "popleft",
            "insert",
            "remove",
            "sort",
            "reverse",
            "appendleft",
            "rotate",
        ):
            return name in (part.id for part in ast.walk(node) if isinstance(part, ast.Name))
    return False

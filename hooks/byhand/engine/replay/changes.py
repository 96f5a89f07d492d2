"""What a step wrote, element by element."""

import ast
from dataclasses import dataclass
from typing import Any

from byhand.engine.script.syntax import bindings
from byhand.engine.trace.places import at, differences
from byhand.engine.trace.reprs import is_data, label
from byhand.engine.trace.snapshots import MISSING, Place
from byhand.engine.trace.steps import Step, Value, Write, find, locate


@dataclass(slots=True)
class Change:
    """One variable or element, before and after."""

    write: Write
    place: Place
    old: Any
    new: Any

    @property
    def label(self) -> str:
        """How Python would name it, such as `m[0][1]`."""
        return label(self.write.name, self.place)


def changes(step: Step) -> list[Change]:
    """What the step wrote, element by element. Writing the value already there counts too."""
    node, found = step.site.node, []
    writes = {w.name: w for w in step.writes if is_data(w.new) and is_data(w.old)}
    pairs = [(node.target, None)] if isinstance(node, ast.AugAssign) else bindings(node)
    for target, expression in pairs:
        name, place = locate(target, step.values) or ("", ())
        if place and name in writes:
            write = writes[name]
            assigned = find(_with_parts(step.values), expression) if expression else None
            new = assigned.value if assigned else at(write.new, place)
            if new is not MISSING:
                found.append(Change(write, place, at(write.old, place), new))
    named = {change.write.name for change in found}
    for name, write in writes.items():
        if name not in named and (write.rebound or write.old != write.new):
            places = [()] if write.rebound else differences(write.old, write.new)
            for place in places if len(places) <= 3 else [()]:
                found.append(Change(write, place, at(write.old, place), at(write.new, place)))
    return found


def _with_parts(values: list[Value]) -> list[Value]:
    return [part for value in values for part in (value, *value.parts)]

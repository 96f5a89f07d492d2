"""Gather the assignments that build up a total, so that they read as one sum."""

import ast
from dataclasses import dataclass
from typing import Any

from byhand.engine.script.syntax import source_of
from byhand.engine.trace.assignments import Assignment
from byhand.engine.trace.steps import Step, Value, find
from byhand.model.numbers import is_finite


@dataclass(eq=False)
class Total(Assignment):
    """A running total as it ended, with each thing that was added to it or multiplied into it."""

    terms: list[tuple[Value, Step]]


def computed(assignments: list[Assignment], *, each: bool = False) -> list[Assignment]:
    """Leave out starting values, and gather what was added up from 0 into one sum."""
    found: list[Assignment] = []
    totals: dict[str, Total] = {}
    for one in assignments:
        key = f"{one.name}{one.place}"
        old, term = _accumulates(one)
        total = totals.pop(key, None)
        if each or not term:
            if not one.is_typed:
                found.append(one)
        elif total and _continues(total, one, old):
            total.terms.append((term, one.step))
            total.value, total.step = one.value, one.step
            totals[key] = total
        elif old == (0 if isinstance(one.value.node.op, ast.Add) else 1):
            totals[key] = Total(one.target, one.value, one.place, one.step, [(term, one.step)])
            found.append(totals[key])
        else:
            found.append(one)
    return found or assignments[-1:]


def _continues(total: Total, one: Assignment, old: Any) -> bool:
    same_place = total.step.site is one.step.site and total.step.scope == one.step.scope
    return same_place and bool(old == total.value.value)


def _accumulates(one: Assignment) -> tuple[Any, Value | None]:
    node = one.value.node
    grows = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Mult)
    if grows and one.target and source_of(node.left) == source_of(one.target):
        old, term = find(one.value.parts, node.left), find(one.value.parts, node.right)
        if old and term and is_finite(one.value.value):
            return old.value, term
    return None, None

"""The replay: each step of a run, numbered and put into words."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from byhand.engine.replay.changes import Change, changes
from byhand.engine.replay.marks import Marked, marked
from byhand.engine.replay.narration import arithmetic, headline
from byhand.engine.replay.partings import partings
from byhand.engine.trace.places import differences
from byhand.engine.trace.reprs import is_data, raw
from byhand.engine.trace.snapshots import MISSING
from byhand.engine.trace.steps import Step, StepKind
from byhand.engine.trace.tracing import Trace
from byhand.model.catalogue import say


class Effect(Enum):
    """What a step did to a variable, or to one of its elements."""

    SET = auto()
    CHANGED = auto()
    UNCHANGED = auto()
    WHOLE = auto()  # the variable as it is now, after a change to an element


class Update(NamedTuple):
    """One thing that a step wrote."""

    label: str
    effect: Effect
    new: Marked
    old: Marked = ""


@dataclass(slots=True)
class ReplayRow:
    """One step, as the replay tells it."""

    step: Step
    number: str
    depth: int
    headline: str
    arithmetic: list[str]
    updates: list[Update]
    variables: dict[str, Marked | None]  # those that it wrote; None for one that is gone
    note: str  # where the run parts from the same run on paper


def replay_rows(trace: Trace, paper: Trace | None = None) -> Iterator[ReplayRow]:
    """Every step in the order of the run: a statement's calls, itself, then what it holds."""
    # A stack, not recursion: a script may itself recurse to Python's limit.
    stack = [(step, str(n), 0, "", False) for n, step in enumerate(trace.top, 1)][::-1]
    notes, serials = partings(trace, paper) if paper else {}, itertools.count(1)
    while stack:
        step, number, depth, prefix, ready = stack.pop()
        if len(number) > 24 and not ready:  # deep in a recursion, the full path helps nobody
            number = f"{number.partition('c')[0].partition('~')[0]}~{next(serials)}"
        if step.calls and not ready:
            stack.append((step, number, depth, prefix, True))
            calls = enumerate(step.calls, 1)
            stack += [(call, f"{number}c{n}", depth + 1, "", False) for n, call in calls][::-1]
            continue
        changed = changes(step)
        title = ": ".join(filter(None, [prefix, headline(step, changed)]))
        variables = _variables(step, changed)
        updates = [] if step.site.kind is StepKind.CALL else _updates(changed, variables)
        sums = arithmetic(step, changed)
        yield ReplayRow(step, number, depth, title, sums, updates, variables, notes.get(step, ""))
        total, looping = len(step.children), step.site.kind is StepKind.LOOP
        for n in range(total, 0, -1):
            prefix = say("replay.pass", number=n, count=total) if looping else ""
            stack.append((step.children[n - 1], f"{number}.{n}", depth + 1, prefix, False))


def _variables(step: Step, changed: list[Change]) -> dict[str, Marked | None]:
    variables: dict[str, Marked | None] = {}
    for write in step.writes:
        if write.new is MISSING:
            variables[write.name] = None
        elif is_data(write.new):
            places = [change.place for change in changed if change.write is write]
            if not write.rebound and write.old != write.new:  # an aliased row changes too
                places = [*filter(None, places), *differences(write.old, write.new)]
            variables[write.name] = marked(write.new, places)
    return variables


def _updates(changed: list[Change], variables: dict[str, Marked | None]) -> list[Update]:
    updates = []
    for change in changed:
        new = raw(change.new) if change.place else variables[change.write.name] or raw(MISSING)
        if change.old is MISSING:
            updates.append(Update(change.label, Effect.SET, new))
        elif change.old == change.new and raw(change.old) == raw(change.new):
            updates.append(Update(change.label, Effect.UNCHANGED, new))
        else:
            updates.append(Update(change.label, Effect.CHANGED, new, marked(change.old, [])))
    reached = dict.fromkeys(change.write.name for change in changed if change.place)
    return updates + [Update(name, Effect.WHOLE, variables[name] or "") for name in reached]

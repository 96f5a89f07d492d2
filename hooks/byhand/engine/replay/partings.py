"""Find where Python's own run parts from the same run on paper."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Any

from byhand.engine.trace.steps import Step
from byhand.engine.trace.tracing import Trace
from byhand.model.catalogue import say
from byhand.model.numbers import fits_a_float, shown
from byhand.model.results import leaves

_MOST_LEAVES = 30


def partings(python: Trace, paper: Trace) -> dict[Step, str]:
    """A note for the first binary tail, the first value that really differs, and the first turn."""
    notes: dict[Step, str] = {}
    tail = differs = False
    for ours, theirs in zip(python.recorder.steps, paper.recorder.steps, strict=False):
        if (ours.site.line, ours.site.kind) != (theirs.site.line, theirs.site.kind):
            return notes | {ours: say("replay.other-way")}
        for held, meant in () if differs else _numbers(ours, theirs):
            differs = not math.isclose(held, meant, rel_tol=1e-9)
            if differs or (not tail and held != float(meant) and shown(meant).exact):
                notes[ours], tail = say("replay.on-paper", number=shown(meant)), True
                break
    return notes


def _numbers(ours: Step, theirs: Step) -> Iterator[tuple[Any, Any]]:
    """The numbers that both steps wrote, in pairs."""
    for a, b in zip(ours.writes, theirs.writes, strict=False):
        pairs = islice(zip(leaves(a.new), leaves(b.new), strict=False), _MOST_LEAVES)
        if a.name == b.name and not isinstance(a.new, set):
            yield from ((p, q) for p, q in pairs if fits_a_float(p) and fits_a_float(q))

"""What the indices of a formula were at one moment of a run, counted as the lesson says."""

import ast
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from byhand.engine.script.syntax import bound_names, counter_of, source_of
from byhand.engine.trace.origins import Origins
from byhand.engine.trace.places import at
from byhand.engine.trace.snapshots import Folded
from byhand.engine.trace.step_index import header_of, in_order_made, is_for_pass
from byhand.engine.trace.steps import Step, Value, find, locate
from byhand.engine.working.counters import whole_of
from byhand.engine.working.vocabulary import Vocabulary, numbered
from byhand.model.catalogue import say
from byhand.model.plan import Symbol


@dataclass
class Known:
    """The indices that stand still within one line of working."""

    keys: dict[str, Any] = field(default_factory=dict)  # by expression, such as a[i][j] for j's
    counters: dict[str, int] = field(default_factory=dict)  # of the loops round it, as they ran
    listed: set[str] = field(default_factory=set)  # the expressions that pick from a list
    old: Collection[str] = ()  # what the same statement also sets


def known_at(
    steps: list[Step], vocabulary: Vocabulary, origins: Origins, moving: Collection[str] = ()
) -> Known:
    """What has one value in all these steps. `moving` names what a sum runs over."""
    found: dict[str, list[Any]] = {}
    counts: dict[str, set[int]] = {}
    listed: set[str] = set()
    for step in steps:
        for text, key in _keys(step, vocabulary, origins, moving):
            found.setdefault(text, []).append(key)
        if (vocabulary.count_from or vocabulary.indices) and step is steps[0]:
            nodes = (n for n in ast.walk(header_of(step)) if isinstance(n, ast.Subscript))
            listed = {
                source_of(n)
                for n in nodes
                if isinstance(origins.held(source_of(n.value), step), list | tuple | str)
            }
        for outer in origins.around(step):
            name = (
                counter_of(outer.site.node)
                if is_for_pass(outer) and outer.scope == step.scope
                else ""
            )
            for write in outer.writes:
                if write.name == name and name not in moving and isinstance(write.new, int):
                    counts.setdefault(name, set()).add(write.new)
    keys = {text: seen[0] for text, seen in found.items() if seen.count(seen[0]) == len(seen)}
    return Known(keys, {name: min(seen) for name, seen in counts.items() if len(seen) == 1}, listed)


def _keys(
    step: Step, vocabulary: Vocabulary, origins: Origins, moving: Collection[str]
) -> Iterator[tuple[str, Any]]:
    nodes = list(ast.walk(header_of(step)))
    inner = {
        name for n in nodes if isinstance(n, ast.comprehension) for name in bound_names(n.target)
    }
    indexed = [node for node in nodes if isinstance(node, ast.Subscript)]
    made = in_order_made(step.values) if indexed else []
    for node in indexed:
        names = {part.id for part in ast.walk(node.slice) if isinstance(part, ast.Name)}
        key = find(made, node.slice) or _same_elsewhere(node.slice, made)
        if key and not names & {*inner, *moving} and isinstance(key.value, int | str | tuple):
            spot = locate(node.value, made)
            holder = (
                at(origins.held(spot[0], step), spot[1]) if spot and spot[0] not in inner else None
            )
            yield source_of(node), as_counted(key.value, holder, node, vocabulary)


def _same_elsewhere(node: ast.expr, made: list[Value]) -> Value | None:
    """A sum of no terms never works out its indices, but the rest of the line may."""
    return next((one for one in made if one.node and source_of(one.node) == source_of(node)), None)


def as_counted(key: Any, holder: Any, node: ast.Subscript, vocabulary: Vocabulary) -> Any:
    """A list's index as the lesson counts or labels it. A dict's key stays as it is."""
    if isinstance(holder, dict) or not isinstance(key, int):
        return key
    if key < 0:
        size = (
            holder.size
            if isinstance(holder, Folded)
            else len(holder)
            if isinstance(holder, list | tuple | str)
            else 0
        )
        if not size:
            return say("working.last") if key == -1 else say("working.from-last", count=-1 - key)
        key += size
    return numbered(key, vocabulary.indices.get(whole_of(node), vocabulary.count_from))


def run_together(indices: list[Any]) -> bool:
    """Whether indices need no commas, as in m₂₁."""
    return all(type(one) is int and 0 <= one < 10 for one in indices)


def with_counters(given: Symbol, name: str, known: Known, vocabulary: Vocabulary) -> Symbol:
    """An author's symbol, such as m_{ik}, with the values that those counters had."""
    if not any(index[0] in known.counters for group in given.counters for index in group):
        return given
    first = vocabulary.indices.get(name.partition("[")[0], vocabulary.count_from)

    def real(index: str) -> Any:
        if index[0] not in known.counters:
            return int(index) if index.isdigit() else index
        return numbered(known.counters[index[0]] + int(index[1:] or 0), first)

    groups = [[real(index) for index in group] for group in given.counters]
    texts = [("" if run_together(g) else ",").join(map(str, g)).replace("-", "−") for g in groups]
    blank = given.indexed[0]
    return replace(given, mathml=blank.mathml, latex=blank.latex, text=blank.text, indices=texts)

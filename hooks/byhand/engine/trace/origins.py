"""Follow a value back to where it was made.

A read, an assignment, an argument, a return and a loop's variable only pass a value on, so it
keeps its identity. Anything else, `sorted` for one, makes a new value from all that it was given.
"""

import ast
import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from byhand.engine.script.execution import Names, captured
from byhand.engine.script.syntax import COMPREHENSIONS, bound_names, is_literal
from byhand.engine.trace.assignments import assignments_in
from byhand.engine.trace.quantity import Origin, Quantity
from byhand.engine.trace.reprs import is_data, label
from byhand.engine.trace.snapshots import MISSING, Attribute, Place, Thing, at
from byhand.engine.trace.step_index import StepIndex, argument_for, in_order_made, item_of
from byhand.engine.trace.steps import (
    Element,
    Step,
    StepKind,
    Value,
    Write,
    find,
    locate,
    taken_branch,
)
from byhand.engine.trace.tracing import Trace


@dataclass(frozen=True)
class _Moment:
    step: Step  # the script's, or one that stands for an expression of the author's
    label: str  # starts the id of each value that it made
    scope: int
    position: int  # it sees the writes of the steps before this

    @cached_property
    def made(self) -> dict[Value, int]:
        return {value: n for n, value in enumerate(in_order_made(self.step.values))}


class Origins:
    """Gives the values of one run their identities and sources."""

    def __init__(self, traced: Callable[[], Trace], names: Names, lets: dict[str, str]) -> None:
        self._traced, self._names, self._lets = traced, names, lets
        self._moments: dict[Step, _Moment] = {}

    @cached_property
    def _index(self) -> StepIndex:
        return StepIndex(self._traced())

    def recorded(self, value: Value, step: Step) -> Quantity:
        """A value that a step recorded."""
        return Quantity(value.value, lambda place: self._origin(value, self._moment(step), place))

    def authored(
        self,
        expression: str,
        value: Any,
        *,
        after: Step | None = None,
        names: Names | None = None,
    ) -> Quantity:
        """What an author's expression gave when the run or the pass `after` ended."""
        return Quantity(value, lambda place: self._authored(expression, place, after, names))

    def _authored(
        self, expression: str, place: Place, after: Step | None = None, names: Names | None = None
    ) -> Origin:
        with captured():  # it was evaluated untraced, which is far quicker
            step = self._traced().evaluate(expression, dict(names or self._names))
        moment = self._moment(step)
        if after:
            end = self._index.end_of(after)
            moment = _Moment(step, f"{moment.label}@{end}", after.scope, end)
        return self._origin(step.values[0], moment, place)

    def _moment(self, step: Step) -> _Moment:
        if step not in self._moments:
            position = self._index.position.get(step)
            if position is None:
                label, position = f"({ast.unparse(step.site.node)})", len(self._index.position)
            else:
                label = str(position)
            self._moments[step] = _Moment(step, label, step.scope, position)
        return self._moments[step]

    def _origin(self, value: Value, moment: _Moment, place: Place) -> Origin:
        if passed_on := self._passed_on(value, moment, place):
            return passed_on
        # A constant has no record, and nor has the outcome of `+=`.
        column = f"{getattr(value.node, 'lineno', '')}:{getattr(value.node, 'col_offset', '')}"
        id = label(f"{moment.label}.{moment.made.get(value, column)}", place)
        if value.node is None or is_literal(value.node):
            return Origin(id, list)
        return Origin(
            id, lambda: self._operands(ast.iter_child_nodes(value.node), value.parts, moment)
        )

    def _passed_on(self, value: Value, moment: _Moment, place: Place) -> Origin | None:
        node, inner = value.node, None
        if isinstance(value, Element):
            whole = (value.position, *place)
            plain = _same(at(value.holder.value, whole), at(value.value, place))
            return self._origin(
                value.holder, moment, whole if plain else (Attribute("unpacked"), *whole)
            )
        match node, place:
            case ast.Name() | ast.Subscript() | ast.Attribute(), _:
                if spot := locate(node, [*moment.step.values, *value.parts]):
                    name, path, held = spot[0], (*spot[1], *place), at(value.value, place)
                    return self._variable(name, path, held, moment, value)
            case ast.IfExp(), _:
                inner = taken_branch(value)
            case ast.List() | ast.Tuple() | ast.ListComp(), (int(position), *rest):
                items = _items(value)
                if len(items) == len(value.value if isinstance(value.value, list | tuple) else ()):
                    inner, place = items[position], tuple(rest)
            case ast.Call(), _ if isinstance(value.value, Thing) and value.value.kind_ == "Shown":
                inner = find(value.parts, node.args[0]) if node.args else None  # rounded(v, 2)
            case ast.Call(), _:
                call = next(
                    (c for c, v in self._index.calls_in(moment.step).items() if v is value), None
                )
                if step := call and self._index.returns.get(call.scope):
                    inner, moment = find(step.values, step.site.node.value), self._moment(step)
        return self._origin(inner, moment, place) if inner else None

    def _variable(
        self, name: str, place: Place, held: Any, moment: _Moment, read: Value
    ) -> Origin | None:
        """The origin of `held`, which the expression `read` found at `place` in a variable."""
        around = [
            node
            for node in ast.walk(_header(moment.step))
            if isinstance(node, COMPREHENSIONS) and read.node in ast.walk(node)
        ]
        loops = [c for node in around for c in node.generators if name in bound_names(c.target)]
        if not loops:
            return self._read(name, place, held, moment)
        if len(around) == len(around[0].generators) == 1:
            item = item_of(name, loops[0].target, loops[0].iter, _turn(around[0], read, moment))
            if found := item and self._read(item[0], (*item[1], *place), held, moment):
                return found
        id = label(f"{moment.label}.{moment.made.get(read)}", place)
        return Origin(id, lambda: self._operands([loops[-1].iter], [], moment))

    def _read(self, name: str, place: Place, held: Any, moment: _Moment) -> Origin | None:
        if name in self._lets and not moment.scope:
            return self._authored(self._lets[name], _from_the_start(self._names.get(name), place))
        latest = None
        for step, write in reversed(self._index.writes(name, moment.scope, moment.position)):
            path = place if latest else _from_the_start(write.new, place)
            if _same(at(write.new, path), held):
                latest, place = step, path
                if given := self._given(step, write, place):
                    return given
                if name in step.site.binds:
                    break
            elif latest:
                break
        if latest is None:
            return None
        # Changed in place, or bound to something that cannot be followed.
        cause = self._index.parent[latest] if _is_for_pass(latest) else latest
        id = label(f"{self._moment(latest).label}.{name}", place)
        return Origin(
            id, lambda: self._operands([_header(cause)], cause.values, self._moment(cause))
        )

    def _given(self, step: Step, write: Write, place: Place) -> Origin | None:
        """Where a step got what it put at `place`, if it names that place."""
        node, name, outer = step.site.node, write.name, self._index.parent.get(step)
        if outer and _is_for_pass(step):
            item = item_of(name, node.target, node.iter, outer.children.index(step))
            held = at(write.new, place)
            return item and self._read(item[0], (*item[1], *place), held, self._moment(outer))
        if outer and step.site.kind is StepKind.CALL:
            call = self._index.calls_in(outer).get(step)
            argument = call and argument_for(name, node, call)
            return self._origin(argument, self._moment(outer), place) if argument else None
        for one in assignments_in(step):
            spot = one.target and locate(one.target, in_order_made(step.values))
            if spot and spot[0] == name:
                path = _from_the_start(
                    write.new, (*spot[1], -1) if one.place == (None,) else spot[1]
                )
                if place[: len(path)] == path:
                    return self._origin(one.value, self._moment(step), place[len(path) :])
        return None

    def _operands(
        self, nodes: Iterable[ast.AST], parts: list[Value], moment: _Moment
    ) -> Iterator[Quantity]:
        """Each single value that these expressions stood for."""
        for node in nodes:
            recorded = [part for part in parts if part.node is node]
            if isinstance(node, ast.GeneratorExp):
                recorded = [part for part in parts if part.node is node.elt]
            elif isinstance(node, ast.Constant):
                recorded = recorded or [Value(node, node.value, [])]
            elif isinstance(node, ast.Name) and not recorded and isinstance(node.ctx, ast.Load):
                writes = self._index.writes(node.id, moment.scope, moment.position)
                held = writes[-1][1].new if writes else self._names.get(node.id)
                recorded = [Value(node, held, [])] if is_data(held) else []
            elif not recorded:
                yield from self._operands(ast.iter_child_nodes(node), parts, moment)
            for part in recorded:
                whole = Quantity(part.value, partial(self._origin, part, moment))
                yield from (
                    functools.reduce(Quantity.item, place, whole) for place in _places(part.value)
                )


def _same(a: Any, b: Any) -> bool:
    return a is not MISSING and (a is b or (type(a) is type(b) and a == b))


def _is_for_pass(step: Step) -> bool:
    return step.site.kind is StepKind.PASS and isinstance(step.site.node, ast.For)


def _header(step: Step) -> Any:
    """What a step evaluated: its statement, less any body."""
    node = step.site.node
    return (
        getattr(node, "iter", None)
        or getattr(node, "test", None)
        or (ast.Pass() if hasattr(node, "body") and isinstance(node.body, list) else node)
    )


def _items(value: Value) -> list[Value]:
    """The recorded items of a list, a tuple or a comprehension. A typed list has none."""
    if isinstance(value.node, ast.ListComp):
        return [part for part in value.parts if part.node is value.node.elt]
    found = [] if is_literal(value.node) else [find(value.parts, item) for item in value.node.elts]
    return [item for item in found if item]


def _turn(comprehension: Any, read: Value, moment: _Moment) -> int:
    """Which turn of a comprehension, from 0, made this read."""
    tests = comprehension.generators[0].ifs
    first = tests[0] if tests else getattr(comprehension, "elt", None) or comprehension.key
    now = moment.made.get(read, 0)
    finished = sum(value.node is first and n < now for value, n in moment.made.items())
    return finished - (read.node not in ast.walk(first))


def _from_the_start(value: Any, place: Place) -> Place:
    """The same place, with each negative index counted from the start."""
    counted_up = []
    for key in place:
        backwards = isinstance(value, list | tuple) and isinstance(key, int) and key < 0
        counted_up.append(key + len(value) if backwards else key)
        value = at(value, (key,))
    return tuple(counted_up)


def _places(value: Any) -> Iterator[Place]:
    """The place of each single value inside this one."""
    if isinstance(value, Thing):
        value = {Attribute(name): item for name, item in value.fields_.items()}
    if isinstance(value, list | tuple | dict):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from ((key, *place) for place in _places(value[key]))
    elif value is not None:
        yield ()

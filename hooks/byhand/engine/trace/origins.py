"""Follow a value back to where it was made.

A read, an assignment, an argument, a return and a loop's variable only pass a value on, so it
keeps its identity. Anything else, `sorted` for one, makes a new value from all that it was given.
"""

import ast
import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from byhand.engine.script.execution import captured
from byhand.engine.script.lets import Lets
from byhand.engine.script.syntax import is_literal
from byhand.engine.trace.assignments import assignments_in
from byhand.engine.trace.parts import (
    Within,
    argument_for,
    comprehension_turn,
    item_in,
    read_from_outside,
    turn_of,
)
from byhand.engine.trace.places import at, from_the_start, is_same, places_in
from byhand.engine.trace.quantity import Origin, Quantity
from byhand.engine.trace.reprs import is_data, label
from byhand.engine.trace.snapshots import Attribute, Place
from byhand.engine.trace.step_index import (
    Moment,
    StepIndex,
    header_of,
    in_order_made,
    is_for_pass,
    rearranges,
    slides,
)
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
from byhand.model.lesson import Names


class Origins:
    """Gives the values of one run their identities and sources."""

    def __init__(self, traced: Callable[[], Trace], names: Names, lets: Lets) -> None:
        self._traced, self._names, self._lets = traced, names, lets
        self._evaluations: dict[tuple[str, int], tuple[Step, Names]] = {}  # keeps each id alive
        self._calls: dict[Step, dict[Value, Step]] = {}

    @cached_property
    def _index(self) -> StepIndex:
        return StepIndex(self._traced())

    def recorded(self, value: Value, step: Step) -> Quantity:
        """A value that a step recorded."""
        return Quantity(
            value.value, lambda place: self._origin(value, self._index.moment(step), place)
        )

    def held(self, name: str, step: Step) -> Any:
        """What a variable held just before a step."""
        moment = self._index.moment(step)
        if step not in self._index.position:
            return self._names.get(name)
        writes = self._index.writes(name, moment.scope, moment.position)
        return writes[-1][1].new if writes else self._names.get(name)

    def returned(self, call: Value, step: Step) -> tuple[Value, Step] | None:
        """The `return` that gave a call of the script's own function its value."""
        if step not in self._calls:
            self._calls[step] = {value: one for one, value in self._index.calls_in(step).items()}
        ending = call in self._calls[step] and self._index.returns.get(
            self._calls[step][call].scope
        )
        value = ending and ending.site.node.value and find(ending.values, ending.site.node.value)
        return (value, ending) if value and ending else None

    def around(self, step: Step) -> list[Step]:
        """The passes, loops and calls that a step ran within, from the inside out."""
        found = []
        while outer := self._index.parent.get(step):
            found.append(step := outer)
        return found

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
        step = self._evaluated(expression, names or self._names)
        moment = self._index.moment(step)
        if after:
            end = self._index.end_of(after)
            moment = Moment(step, f"{moment.label}@{end}", after.scope, end)
        return self._origin(step.values[0], moment, place)

    def _evaluated(self, expression: str, names: Names) -> Step:
        key = expression, id(names)
        if key not in self._evaluations:
            with captured():  # the page evaluated it untraced, which is far quicker
                self._evaluations[key] = self._traced().evaluate(expression, dict(names)), names
        return self._evaluations[key][0]

    def _origin(self, value: Value, moment: Moment, place: Place) -> Origin:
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

    def _passed_on(self, value: Value, moment: Moment, place: Place) -> Origin | None:
        node, held = value.node, at(value.value, place)
        if isinstance(value, Element):
            whole = (value.position, *place)
            plain = is_same(at(value.holder.value, whole), held)
            return self._origin(
                value.holder, moment, whole if plain else (Attribute("unpacked"), *whole)
            )
        match node:
            case ast.Name() | ast.Subscript() | ast.Attribute():
                spot = locate(node, [*moment.step.values, *value.parts])
                return spot and self._variable(spot[0], (*spot[1], *place), held, moment, value)
            case ast.NamedExpr() if named := find(value.parts, node.value):
                return self._origin(named, moment, place)
            case ast.IfExp() if taken := taken_branch(value):
                return self._origin(taken, moment, place)
            case ast.List() | ast.Tuple() | ast.Dict() | ast.ListComp() | ast.DictComp():
                return self._follow(item_in(value, place), (), held, moment)
            case ast.Call(
                func=ast.Name(id="rounded" | "percent" | "money" | "significant"), args=[first, *_]
            ) if moment.step not in self._index.position and (number := find(value.parts, first)):
                return self._origin(number, moment, place)
            case ast.Call(func=ast.Name(id="history"), args=[ast.Constant(value=str(name))]) if (
                place
            ):
                writes = self._index.writes(name, 0, moment.position)
                if len(writes) == len(value.value):
                    return self._read(
                        name, place[1:], held, self._index.just_after(writes[place[0]][0], moment)
                    )
            case ast.Call(
                func=ast.Name(id="given" | "final" as which), args=[ast.Constant(str(name))]
            ) if writes := self._index.writes(name, 0, len(self._index.position)):
                setting, _ = writes[0 if which == "given" else -1]
                return self._read(name, place, held, self._index.just_after(setting, moment))
            case ast.Call():
                call = next(
                    (c for c, v in self._index.calls_in(moment.step).items() if v is value), None
                )
                if call and (step := self._index.returns.get(call.scope)):
                    returned = find(step.values, step.site.node.value)
                    return (
                        self._origin(returned, self._index.moment(step), place)
                        if returned
                        else None
                    )
                return self._under_another_name(call, place, held) if call else None
        return None

    def _follow(
        self, within: Within | None, place: Place, held: Any, moment: Moment
    ) -> Origin | None:
        """The origin of a place further inside, if `held` is indeed what stands there."""
        if within and is_same(at(within.value.value, (*within.place, *place)), held):
            return self._origin(within.value, moment, (*within.place, *place))
        return None

    def _under_another_name(self, step: Step, place: Place, held: Any) -> Origin | None:
        """The last assignment in a step that put `held` at such a place, through any variable."""
        for inner in reversed(self._index.inside(step)) if place else []:
            for one in assignments_in(inner):
                for cut in range(len(place) if one.place else 0):
                    if one.place[-1] in (place[cut], None) and is_same(
                        at(one.value.value, place[cut + 1 :]), held
                    ):
                        return self._origin(one.value, self._index.moment(inner), place[cut + 1 :])
        return None

    def _variable(
        self, name: str, place: Place, held: Any, moment: Moment, read: Value
    ) -> Origin | None:
        """The origin of `held`, which the expression `read` found at `place` in a variable."""
        looping = comprehension_turn(name, header_of(moment.step), read, list(moment.made))
        if looping is None:
            return self._read(name, place, held, moment)
        clause, over, turn = looping
        if found := over and self._follow(
            turn_of(name, clause.target, over, turn), place, held, moment
        ):
            return found
        id = label(f"{moment.label}.{moment.made.get(over or read)}.{name}#{turn}", place)
        return Origin(id, lambda: self._operands([clause.iter], [over] if over else [], moment))

    def _let(self, name: str, place: Place, held: Any, moment: Moment) -> Origin:
        """A `let` is not traced, so only a name that is set just once can be followed."""
        place, definition = (
            from_the_start(self._names.get(name), place),
            self._lets.definitions.get(name),
        )
        if definition:
            step = self._evaluated(definition, self._names)
            if found := self._follow(
                Within(step.values[0], ()), place, held, self._index.moment(step)
            ):
                return found
        used = [ast.Name(used, ast.Load()) for used in self._lets.needs[name]]
        return Origin(label(f"let {name}", place), lambda: self._operands(used, [], moment))

    def _read(self, name: str, place: Place, held: Any, moment: Moment) -> Origin | None:
        if name in self._lets.needs and moment.step not in self._index.position:
            return self._let(name, place, held, moment)
        latest = None
        for step, write in reversed(self._index.writes(name, moment.scope, moment.position)):
            path = place if latest else from_the_start(write.new, place)
            if is_same(at(write.new, path), held):
                latest, place = step, path
                if given := self._given(step, write, place):
                    return given
                if place and name not in step.site.binds and slides(step, write):
                    place = (place[0] + 1, *place[1:])
                elif name in step.site.binds or rearranges(step, name):
                    break
            elif latest:
                break
        if latest is None:
            # An author's column may use what the script set only after the loop.
            end = len(self._index.position)
            early = moment.step not in self._index.position and moment.position < end
            return (
                self._read(name, place, held, replace(moment, scope=0, position=end))
                if early
                else None
            )
        if name not in latest.site.binds and (
            found := self._under_another_name(latest, place, held)
        ):
            return found
        return self._unfollowed(latest, name, place, held)

    def _unfollowed(self, step: Step, name: str, place: Place, held: Any) -> Origin:
        """The origin of a value that a step bound in some other way, or moved within a variable."""
        cause = self._index.parent[step] if is_for_pass(step) else step
        moment, id = (
            self._index.moment(cause),
            label(f"{self._index.moment(step).label}.{name}", place),
        )
        if name in step.site.binds:
            return Origin(id, lambda: self._operands([header_of(cause)], cause.values, moment))
        # A method such as sort or extend only moves what the variable held, or was given.
        nodes = [ast.Name(name, ast.Load()), header_of(step)]
        given = list({one.id: one for one in self._operands(nodes, step.values, moment)}.values())
        equal = [one for one in given if is_same(one.value, held)]
        return (
            equal[0].origin
            if len(equal) == 1 and not step.calls
            else Origin(id, lambda: equal or given)
        )

    def _given(self, step: Step, write: Write, place: Place) -> Origin | None:
        """Where a step got what it put at `place`, if it names that place."""
        node, name, outer = step.site.node, write.name, self._index.parent.get(step)
        if outer and is_for_pass(step):
            over = find(outer.values, node.iter)
            item = turn_of(name, node.target, over, outer.children.index(step)) if over else None
            return self._follow(item, place, at(write.new, place), self._index.moment(outer))
        if outer and step.site.kind is StepKind.CALL:
            call = self._index.calls_in(outer).get(step)
            argument = call and argument_for(name, node, call, write.new)
            return self._origin(argument, self._index.moment(outer), place) if argument else None
        for value in in_order_made(step.values) if name in step.site.binds else ():
            if isinstance(value.node, ast.NamedExpr) and value.node.target.id == name:
                return self._follow(
                    Within(value, ()), place, at(write.new, place), self._index.moment(step)
                )
        for one in assignments_in(step):
            spot = one.target and locate(one.target, in_order_made(step.values))
            if spot and spot[0] == name:
                path = from_the_start(
                    write.new, (*spot[1], -1) if one.place == (None,) else spot[1]
                )
                if place[: len(path)] == path:
                    return self._origin(one.value, self._index.moment(step), place[len(path) :])
        return None

    def _operands(
        self, nodes: Iterable[ast.AST], parts: list[Value], moment: Moment
    ) -> Iterator[Quantity]:
        """Each single value that these expressions stood for."""
        for node in nodes:
            recorded = [part for part in parts if part.node is node]
            if outer := read_from_outside(node, self._names):
                yield from self._operands((ast.Name(n, ast.Load()) for n in outer), [], moment)
            if isinstance(node, ast.GeneratorExp):
                recorded = [part for part in parts if part.node is node.elt]
            elif isinstance(node, ast.Constant):
                recorded = recorded or [Value(node, node.value, [])]
            elif isinstance(node, ast.Name) and not recorded and isinstance(node.ctx, ast.Load):
                writes = self._index.writes(node.id, moment.scope, moment.position)
                held = writes[-1][1].new if writes else self._names.get(node.id)
                recorded = [Value(node, held, [])] if writes or is_data(held) else []
            elif not recorded:
                yield from self._operands(ast.iter_child_nodes(node), parts, moment)
            for part in recorded:
                if isinstance(node, ast.Call) and next(places_in(part.value), None) is None:
                    # It gave nothing, or an iterator that will give what it was given.
                    yield from self._operands(ast.iter_child_nodes(node), part.parts, moment)
                elif isinstance(node, ast.Name) and next(places_in(part.value), None) is None:
                    yield from self._behind(node.id, moment)
                whole = Quantity(part.value, partial(self._origin, part, moment))
                yield from (
                    functools.reduce(Quantity.item, place, whole) for place in places_in(part.value)
                )

    def _behind(self, name: str, moment: Moment) -> Iterator[Quantity]:
        """What went into an iterator or a closure that a variable holds."""
        for step, _ in self._index.writes(name, moment.scope, moment.position)[-1:]:
            used = ast.walk(getattr(step.site.node, "value", None) or ast.Pass())
            names = (ast.Name(n.id, ast.Load()) for n in used if isinstance(n, ast.Name))
            yield from self._operands(names, [], self._index.moment(step))

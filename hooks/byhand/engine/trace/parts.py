"""Which recorded expression gave an item of a container, an argument or a loop's variable."""

import ast
import dis
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from byhand.engine.script.syntax import COMPREHENSIONS, bound_names, is_literal
from byhand.engine.trace.places import Key, at
from byhand.engine.trace.snapshots import Place
from byhand.engine.trace.steps import Element, Value, find, unpacked
from byhand.model.lesson import Names


class Within(NamedTuple):
    """A place inside what an expression gave."""

    value: Value
    place: Place


def item_in(whole: Value, place: Place) -> Within | None:
    """The expression behind a place in a list, tuple or dict that the script built."""
    node, held = whole.node, whole.value
    if not place or is_literal(node) or not isinstance(held, list | tuple | dict):
        return None
    if isinstance(node, ast.ListComp | ast.DictComp):
        each = node.elt if isinstance(node, ast.ListComp) else node.value
        items = [part for part in whole.parts if part.node is each]
    else:
        written = node.values if isinstance(node, ast.Dict) else node.elts
        items = [found for item in written if (found := find(whole.parts, item))]
    keys = list(held) if isinstance(held, dict) else list(range(len(held)))
    if len(items) != len(keys) or place[0] not in keys:
        return None
    return Within(items[keys.index(place[0])], place[1:])


def argument_for(parameter: str, function: ast.FunctionDef, call: Value, held: Any) -> Value | None:
    """What a call gave for one of the function's parameters, which then `held` this."""
    names = [one.arg for one in (*function.args.posonlyargs, *function.args.args)]
    if names[:1] == ["self"] and names.pop(0) == parameter:
        owner = getattr(call.node.func, "value", None)
        return Value(owner, held, call.parts) if owner else None
    values: list[Value | None] = []
    for argument in call.node.args:
        if not isinstance(argument, ast.Starred):
            values.append(find(call.parts, argument))
        elif (whole := find(call.parts, argument.value)) and isinstance(whole.value, list | tuple):
            values += [Element(None, item, [], whole, n) for n, item in enumerate(whole.value)]
        else:
            break
    given = dict(zip(names, values, strict=False))
    given |= {one.arg: find(call.parts, one.value) for one in call.node.keywords}
    return given.get(parameter)


def read_from_outside(node: ast.AST, names: Names) -> list[str]:
    """The script's variables that a function uses, if this node is one or names one."""
    if isinstance(node, ast.Lambda):
        own = {part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)}
        waiting = [n.id for n in ast.walk(node.body) if isinstance(n, ast.Name) and n.id not in own]
    elif isinstance(node, ast.Name) and isinstance(names.get(node.id), FunctionType):
        waiting = [node.id]
    else:
        return []
    found: dict[str, Any] = {}
    for name in waiting:
        if name in names and name not in found:
            found[name] = value = names[name]
            if isinstance(value, FunctionType) and value.__module__ == "__main__":
                waiting += _globals_read(value.__code__)
    return [name for name, value in found.items() if not callable(value)]


def _globals_read(code: CodeType) -> list[str]:
    own = [one.argval for one in dis.get_instructions(code) if one.opname == "LOAD_GLOBAL"]
    inner = (one for one in code.co_consts if isinstance(one, CodeType))
    return own + [name for one in inner for name in _globals_read(one)]


def turn_of(name: str, target: ast.expr, over: Value, turn: int) -> Within | None:
    """What `for target in over` gives to `name` on one turn, from 0."""
    parts = [part for part in getattr(target, "elts", []) if not isinstance(part, ast.Starred)]
    position = next((n for n, part in enumerate(parts) if name in bound_names(part)), 0)
    match over.node:
        case ast.Call(func=ast.Name(id="zip" | "enumerate" as function), args=given) if parts:
            lists = given if function == "zip" else [None, *given]
            inner = lists[position] if position < len(lists) else None
            listed = find(over.parts, inner) if inner else None
            return turn_of(name, parts[position], listed, turn) if listed else None
        case ast.Call(func=ast.Attribute(attr="items", value=owner)) if parts and isinstance(
            over.value, list
        ):
            mapping = dict(over.value)
            key = list(mapping)[turn]
            return Within(Value(owner, mapping, over.parts), (key if position else Key(key),))
    if isinstance(over.value, dict) and not parts and turn < len(over.value):
        return Within(over, (Key(list(over.value)[turn]),))
    item = Element(None, at(over.value, (turn,)), [], over, turn)
    found = (value for part, value in unpacked(target, item) if getattr(part, "id", "") == name)
    return next((Within(value, ()) for value in found), None)


def comprehension_turn(
    name: str, statement: ast.AST, read: Value, made: list[Value]
) -> tuple[ast.comprehension, Value | None, int] | None:
    """If a comprehension binds the `name` read: its clause, what that ran over, and the turn."""
    found = None
    for node in (n for n in ast.walk(statement) if isinstance(n, COMPREHENSIONS)):
        each = node.key if isinstance(node, ast.DictComp) else node.elt
        for n, clause in enumerate(node.generators):
            later = [*clause.ifs, *(c.iter for c in node.generators[n + 1 :]), each]
            sees = read.node in ast.walk(node) and not any(
                read.node in ast.walk(c.iter) for c in node.generators[: n + 1]
            )
            found = (clause, later[0]) if sees and name in bound_names(clause.target) else found
    if found is None:
        return None
    clause, first = found
    # A variable that is only indexed, or whose method is called, has no record of its own.
    holder = next((v for v in made if v is read or (read.parts and v.parts is read.parts)), None)
    before = made[: made.index(holder)] if holder else []
    start = max((n for n, value in enumerate(before) if value.node is clause.iter), default=-1)
    finished = sum(value.node is first for value in before[start + 1 :])
    return (
        clause,
        before[start] if start >= 0 else None,
        finished - (read.node not in ast.walk(first)),
    )

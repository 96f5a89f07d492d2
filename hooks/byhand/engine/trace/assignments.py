"""Each time that a run gave something a value, whatever the statement."""

import ast
from dataclasses import dataclass

from byhand.engine.script.syntax import bindings, is_literal, source_of
from byhand.engine.trace.places import at, is_same
from byhand.engine.trace.snapshots import MISSING, Place
from byhand.engine.trace.steps import Element, Step, StepKind, Value, find, locate, unpacked


@dataclass(eq=False)
class Assignment:
    """One time that the run gave `target` a value."""

    target: ast.expr | None
    value: Value
    place: Place  # where in the variable; (None,) for an item that was appended
    step: Step

    @property
    def is_typed(self) -> bool:
        """Whether the value was written out in the script, not worked out."""
        return self.value.node is not None and is_literal(self.value.node)

    @property
    def name(self) -> str:
        """The target, less any indexes. Empty for what a function returns."""
        node = self.target
        while isinstance(node, ast.Subscript):
            node = node.value
        return source_of(node) if node else ""


def assignments_in(step: Step) -> list[Assignment]:
    """Assignments, appends and returns, in one form."""
    node, found = step.site.node, []
    if step.site.kind not in (StepKind.STATEMENT, StepKind.RETURN):
        return []
    value = find(step.values, node.value) if getattr(node, "value", None) else None
    if value is None:
        return []
    if isinstance(node, ast.AugAssign):
        spot = locate(node.target, step.values)
        for write in step.writes:
            if spot and write.name == spot[0] and (new := at(write.new, spot[1])) is not MISSING:
                old = Value(node.target, at(write.old, spot[1]), [])
                whole = Value(ast.BinOp(node.target, node.op, node.value), new, [old, value])
                found.append(Assignment(node.target, whole, spot[1], step))
    elif isinstance(node, ast.Return):
        found.append(Assignment(None, value, (), step))
    elif isinstance(node, ast.Expr):
        match node.value:
            case ast.Call(func=ast.Attribute(attr="append", value=target), args=[item]):
                if appended := find(value.parts, item):
                    found.append(Assignment(target, appended, (None,), step))
    for target, expression in bindings(node):
        part = value if expression is node.value else find(value.parts, expression)
        if isinstance(target, ast.Tuple):
            whole = part or value
            items = dict(unpacked(target, whole))
            written = {write.name: write.new for write in step.writes}
            for n, name in enumerate(_names_in(target)):
                held, given = written.get(name.id, MISSING), items.get(name)
                if given and is_same(given.value, held):
                    found.append(Assignment(name, given, (), step))
                elif held is not MISSING:
                    found.append(Assignment(name, Element(None, held, [], whole, n), (), step))
        else:
            part = part or Value(expression, ast.literal_eval(expression), [])
            spot = locate(target, step.values)
            found.append(Assignment(target, part, spot[1] if spot else (), step))
    return found


def _names_in(target: ast.expr) -> list[ast.Name]:
    inner = [name for part in getattr(target, "elts", []) for name in _names_in(part)]
    return [target] if isinstance(target, ast.Name) else inner

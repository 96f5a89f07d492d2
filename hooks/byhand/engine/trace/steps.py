"""The record of a run: a tree of steps, each with its values and writes."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any

from byhand.engine.script.syntax import DEFINITIONS
from byhand.engine.trace.snapshots import Attribute, Place
from byhand.model.lesson import Names
from byhand.model.problem import Failure


@dataclass(eq=False)
class Source:
    """The text of a script, a helper or an expression."""

    name: str
    text: str
    tree: Any = None  # once it is instrumented: the nodes that its steps point at

    @cached_property
    def parents(self) -> dict[ast.AST, Any]:
        """The node that holds each."""
        return {inner: node for node in ast.walk(self.tree) for inner in ast.iter_child_nodes(node)}

    def around(self, node: ast.AST) -> list[Any]:
        """The statements that hold a node within its function, from the inside out."""
        outer = self.parents.get(node)
        return (
            [] if outer is None or isinstance(outer, DEFINITIONS) else [outer, *self.around(outer)]
        )

    @cached_property
    def lines(self) -> list[str]:
        """The text, cut at each line end."""
        return self.text.split("\n")

    def between(self, line: int, column: int, end_line: int, end_column: int) -> str:
        """The text between two positions of the parser's, on one line."""
        rows = [row.encode() for row in self.lines[line - 1 : end_line]]
        rows[-1] = rows[-1][:end_column]
        rows[0] = rows[0][column:]
        rows[:-1] = [row.partition(b"  #")[0] for row in rows[:-1]]
        first, *rest = (row.decode() for row in rows)
        return " ".join([first, *(row.lstrip() for row in rest)])


class StepKind(Enum):
    """What a step of a run did."""

    FILE = auto()  # began a script or a helper
    CALL = auto()
    RETURN = auto()
    STATEMENT = auto()
    IF = auto()  # found a test true
    ELSE = auto()  # found it false
    LOOP = auto()
    PASS = auto()  # began one pass of a loop
    DONE = auto()  # found a while loop's test false
    EXCEPT = auto()
    WITH = auto()
    CASE = auto()


@dataclass(eq=False)
class CodeSite:
    """A place in a script that makes steps."""

    source: Source
    node: Any
    kind: StepKind
    binds: list[str]
    reaches: list[str]
    mutates: bool  # whether it may change a value in place

    @property
    def line(self) -> int:
        """The line that the replay points at."""
        return (
            int(getattr(self.node, "pattern", self.node).lineno)
            if self.kind is not StepKind.FILE
            else 1
        )


@dataclass(slots=True, eq=False)
class Value:
    """What an expression gave, with the values of its parts in the order of evaluation."""

    node: Any
    value: Any
    parts: list[Value]


@dataclass(slots=True, eq=False)
class Element(Value):
    """An item that was taken out of a list or a tuple with no expression of its own."""

    holder: Value
    position: int


def find(values: list[Value], node: ast.AST) -> Value | None:
    """The last value that `node` gave, among these."""
    if isinstance(node, ast.Constant):
        return Value(node, node.value, [])
    return next((value for value in reversed(values) if value.node is node), None)


@dataclass(slots=True)
class Write:
    """A variable before and after a step."""

    name: str
    old: Any
    new: Any
    rebound: bool  # otherwise the value was changed in place


@dataclass(slots=True, eq=False)
class Step:
    """One statement, test, loop, pass or call, as it happened once."""

    site: CodeSite
    scope: int = 0  # which call's variables it wrote
    values: list[Value] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)
    output: str = ""
    calls: list[Step] = field(default_factory=list)  # made while evaluating it
    children: list[Step] = field(default_factory=list)  # a loop's passes, or the steps inside
    state: Names = field(default_factory=dict)  # variables before a loop, or after a pass
    error: Failure | None = None


def locate(target: ast.expr, values: list[Value]) -> tuple[str, Place] | None:
    """The variable that a target such as `m[i][j]` reaches into, and the keys as evaluated."""
    if isinstance(target, ast.Name):
        return target.id, ()
    if not isinstance(target, ast.Attribute | ast.Subscript):
        return None
    base = locate(target.value, values)
    if base and isinstance(target, ast.Attribute):
        return base[0], (*base[1], Attribute(target.attr))
    key = find(values, target.slice) if isinstance(target, ast.Subscript) else None
    return (base[0], (*base[1], key.value)) if base and key else None


def unpacked(target: ast.expr, whole: Value) -> Iterator[tuple[ast.expr, Value]]:
    """Each part of a target such as `(a, b), *rest, c` with its item. A starred one has none."""
    if not isinstance(target, ast.Tuple | ast.List):
        yield target, whole
    elif isinstance(items := whole.value, list | tuple):
        position = 0
        for part in target.elts:
            if isinstance(part, ast.Starred):
                position += len(items) - len(target.elts) + 1
            elif position < len(items):
                yield from unpacked(part, Element(None, items[position], [], whole, position))
                position += 1


def taken_branch(value: Value) -> Value | None:
    """The value of the side that an `a if test else b` chose."""
    node, test = value.node, find(value.parts, value.node.test)
    if test and isinstance(test.value, bool | int | float | list | str | None):
        return find(value.parts, node.body if test.value else node.orelse)
    return None

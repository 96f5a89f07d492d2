"""Which of a script's loop counters are only ever indices, and so can be counted from 1."""

import ast
from functools import lru_cache

from byhand.engine.script.syntax import counter_of, source_of


@lru_cache(maxsize=16)
def counters_in(source: str) -> dict[str, list[str]]:
    """Each counter with the lists that it indexes, or with none if it is not just an index."""
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    loops = (node for node in nodes if isinstance(node, ast.For | ast.comprehension))
    names = {name for loop in loops if (name := counter_of(loop))}
    items = [node for node in nodes if isinstance(node, ast.Subscript)]
    # One that only appears as in x[i - 1] has been counted from 1 already.
    indices = {source_of(item.slice) for item in items} - _as_numbers(tree, names)
    return {
        name: [whole_of(one) for one in items if name in indices and weight_of(name, one.slice)]
        for name in names
    }


def whole_of(node: ast.expr) -> str:
    """What an item, or an item of an item, is taken from."""
    return whole_of(node.value) if isinstance(node, ast.Subscript) else source_of(node)


def weight_of(name: str, index: ast.expr) -> int | None:
    """How far an index moves when this name grows by 1, if that is always the same."""
    match index:
        case ast.Name():
            return int(index.id == name)
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            left, right = weight_of(name, index.left), weight_of(name, index.right)
            sign = 1 if isinstance(index.op, ast.Add) else -1
            return None if left is None or right is None else left + sign * right
        case ast.Subscript():  # which has an index of its own
            return 0
    return None if any(getattr(part, "id", "") == name for part in ast.walk(index)) else 0


def _as_numbers(node: ast.AST, counters: set[str]) -> set[str]:
    match node:
        case ast.Name(ctx=ast.Load()):
            return {node.id} & counters
        case ast.Raise() | ast.Call(func=ast.Name(id="range" | "print")):
            return set()
        case ast.Compare(left=ast.Name(id=a), comparators=[ast.Name(id=b)]) if {a, b} <= counters:
            return set()
        case ast.Subscript():
            uneven = {name for name in counters if weight_of(name, node.slice) is None}
            return uneven | _as_numbers(node.value, counters)
    return {name for part in ast.iter_child_nodes(node) for name in _as_numbers(part, counters)}

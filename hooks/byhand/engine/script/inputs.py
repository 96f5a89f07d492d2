"""A script's inputs: finding them, replacing them and drawing new ones."""

import ast
import math
import random
from functools import lru_cache

from byhand.engine.script.syntax import bindings, is_literal
from byhand.model.lesson import Data, Names

_compiled = lru_cache(maxsize=512)(compile)


def _literal_in(node: ast.expr) -> ast.expr | None:
    """A literal, or the one inside a call such as `np.array([1, 2])`."""
    if isinstance(node, ast.Call) and len(node.args) == 1:
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        simple = all(keyword.arg in ("dtype", "name") for keyword in node.keywords)
        node = node.args[0] if name in ("array", "asarray", "Series") and simple else node
    return node if is_literal(node) else None


def _literals_in(statement: ast.stmt) -> dict[str, ast.expr]:
    pairs = bindings(statement)
    named = {t.id: found for t, v in pairs if isinstance(t, ast.Name) and (found := _literal_in(v))}
    return named if len(named) == len(pairs) else {}


def leading_literals(tree: ast.Module) -> dict[str, ast.expr]:
    """The script's first run of top-level literal assignments."""
    found: dict[str, ast.expr] = {}
    for statement in tree.body:
        if named := _literals_in(statement):
            found |= named
        elif found:
            break
    return found


def top_literals(tree: ast.Module) -> dict[str, ast.expr]:
    """The literal that each name is first given at the top level, wherever that is."""
    later = {k: v for statement in reversed(tree.body) for k, v in _literals_in(statement).items()}
    return later | leading_literals(tree)


def with_inputs(source: str, data: Data, *, keep_lines: bool = False, bare: bool = False) -> str:
    """The script with other values in place of its inputs, and if `bare`, no remarks on them."""
    if not data:
        return source
    lines = source.encode().split(b"\n")  # the parser counts columns in bytes
    nodes = {node: data[k] for k, node in top_literals(ast.parse(source)).items() if k in data}
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        text = "(" + nodes[node] + "\n" * (last - first) + ")" if keep_lines else nodes[node]
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        after = after.partition(b"  #")[0] if bare and after.startswith(b"  #") else after
        lines[first : last + 1] = [before + text.encode() + after]
    return b"\n".join(lines).decode()


def values_of(data: Data) -> Names:
    """New copies of the values that a data set spells."""
    return {name: eval(_compiled(text, name, "eval"), {"set": set}) for name, text in data.items()}


def draw(vary: dict[str, str], inputs: Data, seed: int) -> Data:
    """One data set from a lesson's `vary:`. Names that start with _ are working values."""
    names = values_of(inputs)
    names |= {"rng": random.Random(seed), "math": math}
    for name, expression in vary.items():
        names[name.strip()] = eval(_compiled(expression, f"vary: {name}", "eval"), names)
    data = {name: repr(names[name]) for name in vary if name in inputs}
    for name, text in data.items():
        try:
            ast.literal_eval(text)
        except ValueError, SyntaxError:
            raise TypeError(f"{name} must be a plain literal, not {text[:40]}") from None
    return data

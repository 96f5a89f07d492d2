"""A script's inputs: finding them, replacing them and drawing new ones."""

import ast
import math
import random

from byhand.engine.script.execution import Names
from byhand.engine.script.syntax import bindings, is_literal
from byhand.model.lesson import Data


def leading_literals(tree: ast.Module) -> dict[str, ast.expr]:
    """The script's first run of top-level literal assignments."""
    found: dict[str, ast.expr] = {}
    for statement in tree.body:
        pairs = bindings(statement)
        named = {t.id: v for t, v in pairs if isinstance(t, ast.Name) and is_literal(v)}
        if pairs and len(named) == len(pairs):
            found |= named
        elif found:
            break
    return found


def with_inputs(source: str, data: Data, *, keep_lines: bool = False) -> str:
    """The script with other values typed in place of its inputs."""
    if not data:
        return source
    lines = source.encode().split(b"\n")  # the parser counts columns in bytes
    nodes = {node: data[k] for k, node in leading_literals(ast.parse(source)).items() if k in data}
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        text = "(" + nodes[node] + "\n" * (last - first) + ")" if keep_lines else nodes[node]
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        lines[first : last + 1] = [before + text.encode() + after]
    return b"\n".join(lines).decode()


def draw(vary: dict[str, str], inputs: Data, seed: int) -> Data:
    """One data set from a lesson's `vary:`. Names that start with _ are working values."""
    names: Names = {name: ast.literal_eval(text) for name, text in inputs.items()}
    names |= {"rng": random.Random(seed), "math": math}
    for name, expression in vary.items():
        names[name] = eval(compile(expression, f"vary: {name}", "eval"), names)
    data = {name: repr(names[name]) for name in vary if name in inputs}
    for name, text in data.items():
        try:
            ast.literal_eval(text)
        except (ValueError, SyntaxError):
            raise TypeError(f"{name} must be a plain literal, not {text[:40]}") from None
    return data

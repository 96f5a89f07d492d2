"""Cut a script, so that it starts from other variables."""

import ast
import re
from collections.abc import Collection
from typing import NamedTuple

from byhand.engine.script.inputs import top_literals
from byhand.engine.script.syntax import bound_names, local_names


class Cut(NamedTuple):
    """A script that has been cut."""

    source: str
    lost: set[str]  # the variables that it no longer sets


def cut(source: str, inputs: Collection[str], without: Collection[str], start: str) -> Cut:
    """The script less the inputs `without`, and with the code `start` below its other inputs.

    A statement falls away if it sets what `start` sets, or needs what has fallen away.
    """
    tree, known = ast.parse(source), set(bound_names(ast.parse(start))) - _imported(start)
    known -= _counters(ast.parse(start))
    data = [node for name, node in top_literals(tree).items() if name in inputs]
    last = max(one.end_lineno or 0 for one in tree.body if set(ast.walk(one)) & set(data))
    gone, lost = _fallen(tree, known, set(without) - known, without)
    lines = _blanked(source, gone)
    lines[last - 1] = "\n".join(filter(None, [lines[last - 1], start.strip()]))
    text = "\n".join(line for line in lines if line is not None)
    return Cut(re.sub(r"\n{3,}", "\n\n", text), lost)


def cut_let(source: str, known: Collection[str], lost: set[str]) -> Cut:
    """A `let` block's Python for a cut script, with every line in its place."""
    tree = ast.parse(source)
    # A statement that asks which form this is looks after itself.
    tree.body = [one for one in tree.body if "form" not in _read(one)]
    gone, lost = _fallen(tree, set(known), set(lost), ())
    return Cut("\n".join(line or "" for line in _blanked(source, gone)), lost)


def only_for(wanted: Collection[str], sources: list[str]) -> list[str]:
    """Blocks of Python that run in turn, less all that these names do not come from."""
    needed, kept = set(wanted), list[str]()
    for source in reversed(sources):
        gone = []
        for statement in reversed(ast.parse(source).body):
            # A bare call may fill any list that it is given.
            if _changed(statement) & needed or (
                not _changed(statement) and _read(statement) & needed
            ):
                needed |= _read(statement)
            else:
                gone.append(statement)
        kept.insert(0, "\n".join(line or "" for line in _blanked(source, gone)))
    return kept


def _imported(code: str) -> set[str]:
    imports = (one for one in ast.parse(code).body if isinstance(one, ast.Import | ast.ImportFrom))
    return {name for one in imports for name in bound_names(one)}


def _counters(node: ast.AST) -> set[str]:
    loops = (one for one in ast.walk(node) if isinstance(one, ast.For))
    return {name for loop in loops for name in bound_names(loop.target)}


def _fallen(
    tree: ast.Module, known: set[str], lost: set[str], without: Collection[str]
) -> tuple[list[ast.stmt], set[str]]:
    gone: list[ast.stmt] = []
    starts: dict[str, ast.stmt] = {}
    for statement in tree.body:
        changed = _changed(statement)
        if changed & {*known, *without} or _read(statement) & lost:
            gone += [statement, *(starts.pop(name) for name in changed & starts.keys())]
            lost = (lost | changed) - known
        else:
            lost -= changed
            starts = {k: one for k, one in starts.items() if k not in _read(statement)}
            if isinstance(statement, ast.Assign) and len(changed) == 1 and not _read(statement):
                starts[min(changed)] = statement  # such as total = 0, before its loop
    return gone, lost


def _changed(statement: ast.stmt) -> set[str]:
    """The variables that a statement sets, or changes in place."""
    names = set(bound_names(statement))
    for node in [] if isinstance(statement, ast.FunctionDef) else ast.walk(statement):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(owner))) | ast.Subscript(owner, _, ast.Store()):
                while isinstance(owner, ast.Subscript | ast.Attribute):
                    owner = owner.value
                names |= {owner.id} if isinstance(owner, ast.Name) else set()
    return names


def _read(statement: ast.stmt) -> set[str]:
    """The variables that a statement takes from those before it."""
    nodes = list(ast.walk(statement))
    own = _counters(statement)
    for node in nodes:
        if isinstance(node, ast.comprehension):
            own |= set(bound_names(node.target))
        elif isinstance(node, ast.FunctionDef):
            own |= local_names(node)
        elif isinstance(node, ast.arg):
            own.add(node.arg)
        elif isinstance(node, ast.Assign) and node is not statement:
            own |= set(bound_names(node)) - _read(node)
    added = [node.target for node in nodes if isinstance(node, ast.AugAssign)]
    names = [n for n in nodes if isinstance(n, ast.Name)]
    return {n.id for n in names if isinstance(n.ctx, ast.Load) or n in added} - own


def _blanked(source: str, gone: list[ast.stmt]) -> list[str | None]:
    """The script's lines, with None for those of these statements and the comments over them."""
    lines: list[str | None] = [*source.split("\n")]
    for statement in gone:
        first = statement.lineno - 1
        while first and (lines[first - 1] or "").startswith("#"):
            first -= 1
        for number in range(first, statement.end_lineno or 0):
            lines[number] = None
    return lines

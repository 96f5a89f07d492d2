"""Questions about Python source that need no run."""

import ast
from functools import lru_cache

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def is_literal(node: ast.expr) -> bool:
    """Whether this is a value written out, with no names or calls."""
    try:
        ast.literal_eval(node)
    except ValueError, TypeError:
        return False
    return True


def bindings(statement: ast.AST) -> list[tuple[ast.expr, ast.expr]]:
    """Each target of an assignment with its value; `a, b = 1, 2` gives two pairs."""
    if isinstance(statement, ast.AnnAssign) and statement.value:
        return [(statement.target, statement.value)]
    if not isinstance(statement, ast.Assign):
        return []
    pairs: list[tuple[ast.expr, ast.expr]] = []
    for target in statement.targets:
        match target, statement.value:
            case ast.Tuple(elts=left), ast.Tuple(elts=right) if len(left) == len(right) and not any(
                isinstance(item, ast.Starred) for item in left + right
            ):
                pairs += zip(left, right, strict=True)
            case _:
                pairs.append((target, statement.value))
    return pairs


def imported_modules(tree: ast.AST) -> list[str]:
    """Every module that the code may import; `from a import b` counts as `a` and `a.b`."""
    names = []
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif not isinstance(node, ast.expr | ast.Assign | ast.AugAssign | ast.Expr):
            names += imported_modules(node)
    return list(dict.fromkeys(names))


def bound_names(node: ast.AST) -> list[str]:
    """The names that this code binds in its own scope."""
    if isinstance(node, DEFINITIONS):
        return [node.name]
    if isinstance(node, ast.Name):
        return [] if isinstance(node.ctx, ast.Load) else [node.id]
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    if isinstance(node, (*COMPREHENSIONS, ast.Lambda)):
        return []
    return list(dict.fromkeys(n for c in ast.iter_child_nodes(node) for n in bound_names(c)))


def parameters(function: ast.FunctionDef) -> set[str]:
    """The names of all a function's parameters."""
    return {part.arg for part in ast.walk(function.args) if isinstance(part, ast.arg)}


def local_names(function: ast.FunctionDef) -> set[str]:
    """A function's parameters, and the names that it binds without declaring them global."""
    parts = list(ast.walk(function))
    names = parameters(function)
    names.update(name for statement in function.body for name in bound_names(statement))
    return names - {name for part in parts if isinstance(part, ast.Global) for name in part.names}


@lru_cache(maxsize=4096)
def source_of(node: ast.AST) -> str:
    """A node as Python in one standard spelling."""
    return ast.unparse(node)


def counter_of(loop: ast.For | ast.comprehension) -> str:
    """The variable in which a loop counts, through `range` or `enumerate`, if it has one."""
    calls = {source_of(node.func) for node in ast.walk(loop.iter) if isinstance(node, ast.Call)}
    ranges = isinstance(loop.target, ast.Name) and "range" in calls
    return next(iter(bound_names(loop.target)), "") if ranges or "enumerate" in calls else ""

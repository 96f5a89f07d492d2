"""Rewrite a script so that it tells the recorder what it does, evaluating nothing twice."""

import ast
from functools import cached_property, lru_cache
from types import CodeType
from typing import Any

from byhand.engine.script.paper import rewritten
from byhand.engine.script.syntax import (
    COMPREHENSIONS,
    DEFINITIONS,
    bound_names,
    imported_modules,
    is_literal,
)
from byhand.engine.trace.steps import CodeSite, Source, StepKind

RECORDER = "_byhand_"  # lives in builtins, so the script's own namespace stays clean
_OPENED = (
    ast.BinOp,
    ast.UnaryOp,
    ast.BoolOp,
    ast.Compare,
    ast.IfExp,
    ast.NamedExpr,
    ast.List,
    ast.Tuple,
    ast.Set,
    ast.Dict,
    ast.Starred,
    ast.Slice,
)
_CONCURRENT = {"threading", "concurrent", "multiprocessing", "asyncio"}
_MOST_BLOCKS = 16  # CPython compiles at most 20 nested blocks, and each loop costs us one more


def _reached_into(node: ast.AST) -> list[str]:
    """The variables whose elements or attributes this code assigns to."""
    names = []
    for part in () if isinstance(node, DEFINITIONS) else ast.walk(node):
        if isinstance(part, ast.Subscript | ast.Attribute) and isinstance(part.ctx, ast.Store):
            while isinstance(part, ast.Subscript | ast.Attribute):
                part = part.value
            names += [part.id] if isinstance(part, ast.Name) else []
    return names


def _may_mutate(node: ast.AST) -> bool:
    return any(
        isinstance(part, (ast.Call, ast.AugAssign, ast.NamedExpr, ast.ImportFrom, *COMPREHENSIONS))
        or (isinstance(part, ast.Subscript | ast.Attribute) and not isinstance(part.ctx, ast.Load))
        for part in ast.walk(node)
    )


def _tell(method: str, *arguments: ast.expr | int) -> ast.Call:
    values = [ast.Constant(a) if isinstance(a, int) else a for a in arguments]
    return ast.Call(ast.Attribute(ast.Name(RECORDER, ast.Load()), method, ast.Load()), values, [])


@lru_cache(maxsize=64)
def instrumented(name: str, text: str, file: str, mode: str, first: int) -> _Instrumenter:
    """A source's code and its sites. Python's run and the run on paper share them."""
    return _Instrumenter(Source(name, text), file, mode, first)


class _Instrumenter:
    """Rewrites one source. The recorder gets indexes into `sites`, which hold untouched nodes."""

    def __init__(self, source: Source, file: str, mode: str, first: int) -> None:
        self.source, self.file, self.mode, self.first = source, file, mode, first
        self.sites: list[Any] = []  # numbered from `first`
        tree: Any = ast.parse(source.text, source.name, mode)
        self.untouched = source.tree = ast.parse(source.text, source.name, mode)
        self.original = dict(zip(ast.walk(tree), ast.walk(self.untouched), strict=True))
        if mode == "eval":
            tree.body = self._value(tree.body, always=True)
        else:
            tree.body = self._scope(tree, StepKind.FILE)
        self.tree = ast.fix_missing_locations(tree)
        self.code = self._compiled(self.tree)

    @cached_property
    def code_on_paper(self) -> CodeType:
        return self._compiled(rewritten(self.tree))

    def _compiled(self, tree: Any) -> CodeType:
        code: CodeType = compile(tree, self.file, self.mode, dont_inherit=True)
        return code

    @cached_property
    def _opens_functions(self) -> bool:
        return not _CONCURRENT & {
            name.partition(".")[0] for name in imported_modules(self.untouched)
        }

    def _index(self, site: Any) -> int:
        self.sites.append(site)
        return self.first + len(self.sites) - 1

    def _site(self, node: ast.AST, kind: StepKind, *header: ast.AST) -> int:
        parts = [self.original[part] for part in header]
        binds = [name for part in parts for name in bound_names(part)]
        mutates = kind is not StepKind.STATEMENT or any(map(_may_mutate, parts))
        reaches = [name for part in parts if mutates for name in _reached_into(part)]
        return self._index(
            CodeSite(self.source, self.original[node], kind, binds, reaches, mutates)
        )

    def _step(
        self, node: ast.AST, kind: StepKind, *header: ast.AST, method: str = "step"
    ) -> ast.stmt:
        return ast.copy_location(ast.Expr(_tell(method, self._site(node, kind, *header))), node)

    def _scope(self, node: Any, kind: StepKind) -> list[ast.stmt]:
        body: list[ast.stmt] = node.body
        start = int(ast.get_docstring(node) is not None)
        while start < len(body) and getattr(body[start], "module", None) == "__future__":
            start += 1
        if not body[start:]:
            return body
        entry = ast.withitem(_tell("call", self._site(node, kind)))
        opened = ast.With([entry], self._block(body[start:], 1) or [ast.Pass()])
        return [*body[:start], ast.copy_location(opened, body[start])]

    def _block(self, body: list[ast.stmt], depth: int) -> list[ast.stmt]:
        return [new for statement in body for new in self._statement(statement, depth)]

    def _statement(self, node: ast.stmt, depth: int) -> list[ast.stmt]:
        if depth + _nesting(node) > _MOST_BLOCKS:
            return [node, self._step(node, StepKind.STATEMENT, node)]
        match node:
            case ast.For() | ast.While():
                return self._loop(node, depth)
            case ast.If():
                yes, no = (
                    self._step(node, StepKind.IF, node.test),
                    self._step(node, StepKind.ELSE, node.test),
                )
                node.test = self._value(node.test)
                node.body = [yes, *self._block(node.body, depth)]
                node.orelse = [no, *self._block(node.orelse, depth)]
            case ast.Try():
                for handler in node.handlers:
                    caught = self._step(handler, StepKind.EXCEPT)
                    handler.body = [caught, *self._block(handler.body, depth + 3)]
                for part in ("body", "orelse", "finalbody"):
                    setattr(node, part, self._block(getattr(node, part), depth + 3))
            case ast.With():
                entered = self._step(node, StepKind.WITH, *node.items)
                node.body = [entered, *self._block(node.body, depth + len(node.items))]
            case ast.Match():
                for case in node.cases:
                    case.body = [self._step(case, StepKind.CASE), *self._block(case.body, depth)]
            case ast.Return():
                returned = (
                    self._value(node.value, always=True) if node.value else ast.Constant(None)
                )
                node.value = _tell("step", self._site(node, StepKind.RETURN), returned)
            case ast.Break() | ast.Continue() | ast.Raise() | ast.Pass():
                return [self._step(node, StepKind.STATEMENT), node]
            case ast.Global() | ast.Nonlocal():
                pass
            case _:
                done = self._step(node, StepKind.STATEMENT, node)
                self._simple(node)
                return [node, done]
        return [node]

    def _loop(self, node: ast.For | ast.While, depth: int) -> list[ast.stmt]:
        entry = ast.withitem(_tell("loop", self._site(node, StepKind.LOOP)))
        if isinstance(node, ast.For):
            start = self._step(node, StepKind.PASS, node.target, method="next_pass")
            node.iter = _tell("loop_over", self._value(node.iter))
            ending = []
        else:
            start = self._step(node, StepKind.PASS, node.test, method="next_pass")
            ending = [self._step(node, StepKind.DONE, node.test)]
            node.test = self._value(node.test)
        node.body = [start, *self._block(node.body, depth + 2)]
        closed = ast.Expr(_tell("close_loop"))
        node.orelse = [closed, *ending, *self._block(node.orelse, depth + 1)]
        return [ast.copy_location(ast.With([entry], [node]), node)]

    def _simple(self, node: ast.stmt) -> None:
        if isinstance(node, ast.FunctionDef):
            suspends = any(isinstance(part, ast.Yield | ast.YieldFrom) for part in ast.walk(node))
            if self._opens_functions and not suspends:
                node.body = self._scope(node, StepKind.CALL)
        elif isinstance(node, ast.ClassDef):
            for member in node.body:
                if isinstance(member, DEFINITIONS):
                    self._simple(member)
        elif isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign | ast.Expr) and node.value:
            node.value = self._value(node.value, always=True)
            for target in getattr(node, "targets", [getattr(node, "target", None)]):
                self._inside(target)

    def _value(self, node: ast.expr, *, always: bool = False) -> ast.expr:
        """Wrap an expression so that its value, and those of its parts, are recorded."""
        if isinstance(node, ast.Constant) and not always:
            return node
        if not (isinstance(node, ast.List | ast.Tuple | ast.Dict) and is_literal(node)):
            self._inside(node)
        if isinstance(node, ast.Starred | ast.Slice) or _holds_slice(node):
            return node
        index = self._index(self.original[node])
        return ast.copy_location(_tell("value", index, _tell("mark"), node), node)

    def _inside(self, node: ast.AST | None) -> None:
        if isinstance(node, ast.Subscript | ast.Attribute):
            self._inside(node.value)  # the container itself is not worth a copy
            if isinstance(node, ast.Subscript):
                node.slice = self._value(node.slice)
        elif isinstance(node, ast.Call):
            if isinstance(node.func, ast.Attribute) and node.func.attr == "quantize":
                node.func.value = self._value(node.func.value)  # the sum that is being rounded
            else:
                self._inside(node.func)
            node.args = [self._value(argument) for argument in node.args]
            for keyword in node.keywords:
                keyword.value = self._value(keyword.value)
        elif isinstance(node, COMPREHENSIONS):
            for clause in node.generators:
                clause.iter = self._value(clause.iter)
                clause.ifs = [self._value(test) for test in clause.ifs]
            for part in ("key", "value") if isinstance(node, ast.DictComp) else ("elt",):
                if getattr(node, part):
                    setattr(node, part, self._value(getattr(node, part), always=True))
        elif isinstance(node, _OPENED):
            for name, part in ast.iter_fields(node):
                if isinstance(part, list):
                    part[:] = [self._operand(item) for item in part]
                else:
                    setattr(node, name, self._operand(part))

    def _operand(self, node: Any) -> Any:
        if isinstance(getattr(node, "ctx", None), ast.Store):
            self._inside(node)
            return node
        return self._value(node) if isinstance(node, ast.expr) else node


def _holds_slice(node: ast.expr) -> bool:
    return isinstance(node, ast.Tuple) and any(isinstance(item, ast.Slice) for item in node.elts)


def _nesting(node: ast.AST) -> int:
    """How many blocks deep this statement goes before we add any."""
    if isinstance(node, (*DEFINITIONS, ast.expr)):
        return 0
    own = 3 if isinstance(node, ast.Try) else int(isinstance(node, ast.For | ast.While | ast.With))
    return own + max(map(_nesting, ast.iter_child_nodes(node)), default=0)

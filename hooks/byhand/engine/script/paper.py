"""Run code on paper: the same steps, with a `Pencil` wherever Python would have a float."""

import ast
import builtins
from contextvars import ContextVar
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any

from byhand.engine.script.paper_modules import for_paper
from byhand.model.lesson import Names
from byhand.model.numbers import shown
from byhand.model.pencil import Pencil, Rounded
from byhand.model.results import result_of

_NUMBER, _RIGHT = "_byhand_number_", "_byhand_right_"
_typed = lru_cache(maxsize=4096)(Pencil)
importing_on_paper = ContextVar("importing_on_paper", default=False)  # tells a helper's loader


class _Right(int):
    """A whole divisor or exponent. Python asks it first, so that 1 / 3 never becomes a float."""

    def __rtruediv__(self, left: Any) -> Any:
        return (Pencil(left) if isinstance(left, int | float) else left) / int(self)

    def __rpow__(self, left: Any, modulus: Any = None) -> Any:
        return (Pencil(left) if isinstance(left, int) and self < 0 else left) ** int(self)


def _right(value: Any) -> Any:
    return _Right(value) if type(value) is int else value


def _call(name: str, argument: ast.expr, place: ast.AST) -> ast.expr:
    function = ast.copy_location(ast.Name(name, ast.Load()), place)
    return ast.copy_location(ast.Call(function, [argument], []), place)


class _OnPaper(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if not isinstance(node.value, float):
            return node
        return _call(_NUMBER, ast.copy_location(ast.Constant(repr(node.value)), node), node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return node  # quicker than looking inside it

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div | ast.Pow):
            node.right = _call(_RIGHT, node.right, node)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div | ast.Pow):
            node.value = _call(_RIGHT, node.value, node)
        return node

    def visit_MatchValue(self, node: ast.AST) -> ast.AST:
        return node  # a pattern may hold no call


def rewritten(tree: Any) -> Any:
    """The same code for a run on paper. It needs `paper_builtins`."""
    return _OnPaper().visit(tree)


def _import(name: str, *given: Any, **named: Any) -> ModuleType:
    token = importing_on_paper.set(True)
    try:
        return for_paper(builtins.__import__(name, *given, **named))
    finally:
        importing_on_paper.reset(token)


def _pow(base: Any, exp: Any, mod: Any = None) -> Any:
    return base ** _right(exp) if mod is None else pow(base, exp, mod)


class _Builtins(dict[str, Any]):
    def __missing__(self, name: str) -> Any:
        return vars(builtins)[name]  # as they are now, with the recorder of this run


class _Text(str):
    __repr__ = str.__str__


def _in_full(value: Any) -> Any:
    """A printed value, with the digits of any number that rounding has all but lost."""
    if type(value) in (list, tuple):
        return type(value)(map(_in_full, value))
    if type(value) is dict:
        return {key: _in_full(item) for key, item in value.items()}
    if isinstance(value, Rounded) and value != value.before:
        _, digits, exponent = value.decimal.as_tuple()
        if not value or (len(digits) == 1 and int(exponent) < -2):
            return _Text(shown(value.before))
    return value


class _Printer:
    answer = ""
    value: Any = None  # what stood after RESULT:, if that was one value

    def __call__(self, *values: Any, **options: Any) -> None:
        print(*values, **options)
        if values and isinstance(values[0], str) and "RESULT:" in values[0] and not self.answer:
            words = (options.get("sep") or " ").join(str(_in_full(value)) for value in values)
            self.answer = result_of(words)
            self.value = values[1] if len(values) == 2 and values[0].strip() == "RESULT:" else None


def paper_builtins() -> Names:
    """What a namespace must hold for code to run in it on paper."""
    own = {_NUMBER: _typed, _RIGHT: _right, "__import__": _import}
    own |= {"float": Pencil, "pow": _pow, "print": _Printer()}
    usual = {name: value for name, value in vars(builtins).items() if "byhand" not in name}
    return {"__builtins__": _Builtins(usual | own)}


def is_on_paper(names: Names) -> bool:
    """Whether this is the namespace of a run on paper."""
    return isinstance(names.get("__builtins__"), _Builtins)


def answer_on_paper(names: Names) -> str:
    """The RESULT of a run on paper, in which no small number reads 0.0."""
    return str(names["__builtins__"]["print"].answer) if is_on_paper(names) else ""


def result_on_paper(names: Names) -> Any:
    """The value that a run on paper printed as RESULT, or None."""
    return names["__builtins__"]["print"].value if is_on_paper(names) else None


@lru_cache(maxsize=2048)
def code_for(source: str, file: str, mode: str, on_paper: bool) -> CodeType:
    """An author's expression or statements, for either kind of run."""
    tree: Any = ast.parse(source, file, mode)
    code: CodeType = compile(rewritten(tree) if on_paper else tree, file, mode)
    return code

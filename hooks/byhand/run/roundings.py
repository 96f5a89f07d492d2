"""Note what each number was before a script rounded or formatted it."""

import ast
import builtins
import re
import types
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from byhand.engine.script.syntax import source_of
from byhand.engine.trace.reprs import in_order
from byhand.model.numbers import fits_a_float, is_number
from byhand.model.pencil import Pencil
from byhand.model.results import leaves
from byhand.model.witness import RESULT

_LOG = "_byhand_roundings_"  # lives in builtins
_ROUNDERS = ("round", "around", "quantize")
_REORDERING = (ast.Set, ast.SetComp, ast.Slice)


class Rounding(NamedTuple):
    """One number that was rounded. Formatting does not say to what, so `after` is then None."""

    before: float
    after: float | None
    places: int | None
    in_order: bool  # it was rounded in the very call that prints RESULT, in its turn


class Log:
    """What a watched script calls in place of rounding, and the record of one run."""

    def __init__(self) -> None:
        self.roundings: list[Rounding] = []
        self._before: dict[tuple[float, int], float] = {}
        setattr(builtins, _LOG, self)

    def round(self, in_order: bool, function: Any, /, *given: Any, **named: Any) -> Any:
        """Call `round`, or a library's, or an object's method of that name."""
        rounded = function(*given, **named)
        owner = getattr(function, "__self__", None)
        if owner is not None and not isinstance(owner, types.ModuleType):
            given = (owner, *given)
        digits = next(iter([*given[1:], named.get("ndigits", named.get("decimals"))])) or 0
        if isinstance(digits, Decimal):
            digits = -int(digits.as_tuple().exponent)
        if given and isinstance(digits, int) and len(self.roundings) < 100_000:
            for before, after in zip(_numbers(given[0]), _numbers(rounded), strict=False):
                # What is rounded twice is followed back to the first time.
                before = self._before.get((before, digits), before) if before == after else before
                self._before[after, digits] = before = self._as_percent(before)
                self.roundings.append(Rounding(before, after, digits, in_order))
        return rounded

    def _as_percent(self, number: float) -> float:
        """A rounded share that was then multiplied by 100 is followed back too."""
        for one in self.roundings[-4:] if isinstance(number, float) and number else []:
            if isinstance(one.after, float) and one.after * 100 == number:
                return one.before * 100
        return number

    def divide(self, in_order: bool, whole: Any, by: int) -> Any:
        """Finish `round(x * 100) / 100`, which rounds x to two places."""
        result = whole / by
        if is_number(whole) and self.roundings and self.roundings[-1].after == whole:
            before = self.roundings.pop().before / by
            self.roundings.append(Rounding(before, result, len(str(by)) - 1, in_order))
        return result

    def format(self, in_order: bool, value: Any) -> Any:
        """Note a value that is about to be formatted."""
        self.roundings += [
            Rounding(self._as_percent(before), None, None, in_order) for before in _numbers(value)
        ]
        return value


def plain_value(value: Any) -> Any:
    """A library's array, table or number as lists and Python's own numbers."""
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, dict):
        return {plain_value(key): plain_value(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        value = in_order(value)
    if isinstance(value, list | tuple | range):
        items = [plain_value(item) for item in value]
        return tuple(items) if isinstance(value, tuple) else items
    return (
        float(value)
        if isinstance(value, Fraction | Decimal | Pencil) and fits_a_float(value)
        else value
    )


def _numbers(value: Any) -> list[Any]:
    if type(value) is float:
        return [value]
    return [leaf for leaf in leaves(plain_value(value)) if is_number(leaf)]


class _Watching(ast.NodeTransformer):
    in_order = False

    def visit_Call(self, node: ast.Call) -> Any:
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        if name == "print":
            return self._print(node)
        self.generic_visit(node)
        if name in _ROUNDERS:
            return self._told("round", node, node.func, *node.args, keywords=node.keywords)
        if name == "format":
            node.args = [
                a if isinstance(a, ast.Starred) else self._told("format", a, a) for a in node.args
            ]
        return node

    def _print(self, node: ast.Call) -> ast.AST:
        parts = list(ast.walk(node))
        texts = [p.value for p in parts if isinstance(p, ast.Constant) and isinstance(p.value, str)]
        if not any(RESULT in text for text in texts):
            return node if texts else self.generic_visit(node)  # some other line of output
        names = {getattr(part, "id", None) or getattr(part, "attr", "") for part in parts}
        shuffled = names & {"sorted", "set", "reversed", "sort", "unique"}
        self.in_order = not (shuffled or any(isinstance(part, _REORDERING) for part in parts))
        self.generic_visit(node)
        self.in_order = False
        return node

    def visit_FormattedValue(self, node: ast.FormattedValue) -> Any:
        self.generic_visit(node)
        if node.format_spec:
            node.value = self._told("format", node.value, node.value)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        rounds = isinstance(node.left, ast.Call) and source_of(node.left.func).endswith("round")
        self.generic_visit(node)
        if rounds and isinstance(node.op, ast.Div) and re.fullmatch("10+", source_of(node.right)):
            return self._told("divide", node, node.left, node.right)
        if isinstance(node.op, ast.Mod) and isinstance(getattr(node.left, "value", None), str):
            node.right = self._told("format", node.right, node.right)
        return node

    def _told(
        self, method: str, place: ast.AST, *given: ast.expr, keywords: Sequence[ast.keyword] = ()
    ) -> ast.Call:
        function = ast.Attribute(ast.Name(_LOG, ast.Load()), method, ast.Load())
        call = ast.Call(function, [ast.Constant(self.in_order), *given], list(keywords))
        return ast.fix_missing_locations(ast.copy_location(call, place))


def watching(tree: ast.Module) -> ast.Module:
    """The same code, telling the log of each rounding that could reach RESULT."""
    watched: ast.Module = _Watching().visit(tree)
    return watched

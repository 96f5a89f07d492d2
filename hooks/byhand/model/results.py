"""Read the RESULT line of a run, and compare two of them by value."""

import ast
import contextlib
import math
import operator
import re
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any

from byhand.model.numbers import is_finite

_WRAPPER = re.compile(r"(np\.|numpy\.)?(array|float\d+|u?int\d+|str_|bool_?)")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_SPACED = re.compile(r"(?<=[\w.\]']) +(?=[-\w.\['])")  # as NumPy and print() part values
_SPACED_SIGN = re.compile(r"\d +-\d")
NUMBER_IN_TEXT = re.compile(
    r"(?<![\w.])(-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)(?!\d|\.\d)"
)
_WORDS = {"nan": math.nan, "inf": math.inf, "np.True_": True, "np.False_": False}


def result_lines(output: str) -> list[str]:
    """What follows RESULT: on each line that starts so."""
    return [line[7:].strip() for line in output.split("\n") if line.startswith("RESULT:")]


def result_of(output: str) -> str:
    """The first RESULT, or nothing."""
    return next(iter(result_lines(output)), "")


class _Unwrap(ast.NodeTransformer):
    """Turn NumPy's ways of printing a value into plain literals."""

    def visit_Call(self, node: ast.Call) -> Any:
        if node.args and _WRAPPER.fullmatch(ast.unparse(node.func)):
            return self.visit(node.args[0])
        return node

    def visit_Name(self, node: ast.expr) -> ast.expr:
        word = ast.unparse(node)
        return ast.Constant(_WORDS[word]) if word in _WORDS else node

    visit_Attribute = visit_Name


@lru_cache(maxsize=512)
def parse(text: str) -> object:
    """The literal that `text` spells, or the text itself. It is shared: do not change it."""
    ungrouped = text if "[" in text or "(" in text else _THOUSANDS.sub("", text)
    for spelling in (ungrouped, _SPACED.sub(",", ungrouped)):
        if not _SPACED_SIGN.search(spelling):  # or Python would subtract
            with contextlib.suppress(ValueError, SyntaxError, TypeError, RecursionError):
                return ast.literal_eval(_Unwrap().visit(ast.parse(spelling, mode="eval")))
    return text


def parts_of(text: str) -> object:
    """As `parse`, but a text is cut into its words and its numbers."""
    if not isinstance(value := parse(text), str) or value != text:
        return value
    parts = NUMBER_IN_TEXT.split(_THOUSANDS.sub("", text))
    cut = [ast.literal_eval(part) if n % 2 else part for n, part in enumerate(parts) if part]
    return cut if len(parts) > 1 else text


def leaves(value: object) -> Iterator[object]:
    """Each single value inside this one."""
    if isinstance(value, list | tuple | set | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def is_void(text: str) -> bool:
    """Whether agreeing on this RESULT would verify nothing."""
    value = parse(text)
    if value == text:
        return not text or bool(re.search(r"\bnan\b| at 0x…>", text, re.IGNORECASE))
    found = list(leaves(value))
    return all(leaf is None for leaf in found) or any(leaf != leaf for leaf in found)


def is_cut_short(text: str) -> bool:
    """Whether RESULT opens a bracket and stops, as a matrix or a long array does when printed."""
    opened = sum(map(text.count, "([{")) > sum(map(text.count, ")]}"))
    return opened and parse(text) == text


def last_decimal(values: list[object]) -> float:
    """One unit in the finest decimal that these results print. 0.5 may stand for 0.5000."""
    floats = [leaf for leaf in leaves(values) if isinstance(leaf, float) and is_finite(leaf)]
    exponents = [int(Decimal(repr(leaf)).as_tuple().exponent) for leaf in floats if leaf % 1]
    return 10.0 ** min(exponents) if exponents else 0.0


def difference(
    a: Any, b: Any, agree: Callable[[Any, Any], bool] = operator.eq, place: str = ""
) -> tuple[str, Any, Any] | None:
    """The first element at which two results do not agree, with both values."""
    if isinstance(a, list | tuple) and isinstance(b, list | tuple) and len(a) == len(b):
        a, b = dict(enumerate(a)), dict(enumerate(b))
    if isinstance(a, dict) and isinstance(b, dict) and a.keys() == b.keys():
        found = (difference(a[key], b[key], agree, f"{place}[{key!r}]") for key in a)
        return next(filter(None, found), None)
    return None if agree(a, b) else (place, a, b)


def disagreement(
    ours: str, theirs: str, names: Iterable[str] = ("naive.py", "library.py"), *, hints: bool = True
) -> str:
    """How two RESULTs differ, or nothing if they agree. `hints` if rounding may be to blame."""
    a, b = parts_of(ours), parts_of(theirs)
    if not (found := difference(a, b)):
        return ""
    place, left, right = found
    lines = [f"{name}: {text[:300]}" for name, text in zip(names, (ours, theirs), strict=True)]
    if place and not isinstance(parse(ours), str):
        lines.append(f"Element {place} differs: {left!r} and {right!r}.")
    unit = last_decimal([a, b])
    if hints and is_finite(left) and is_finite(right):
        shorter, longer = sorted((float(left), float(right)), key=lambda value: len(repr(value)))
        if abs(shorter - longer) < 1e-9 or shorter in [round(longer, k) for k in range(1, 9)]:
            lines.append("They may differ only in rounding: round RESULT alike in both scripts.")
        elif unit < 0.1 and abs(shorter - longer) <= unit * 1.001:
            lines.append(
                "The true value may sit on a rounding half: try other data or more decimals."
            )
    return "\n".join(lines)

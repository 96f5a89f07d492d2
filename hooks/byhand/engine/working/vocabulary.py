"""What a lesson's names mean in a formula, and how their values are written."""

import ast
import math
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from byhand.engine.script.syntax import source_of
from byhand.engine.working.boxes import Attached, Box, Digits, Letters, Position
from byhand.engine.working.calculator import FUNCTIONS
from byhand.engine.working.terms import Term, symbol
from byhand.model.lesson import Names
from byhand.model.numbers import Shown
from byhand.model.plan import Symbol
from byhand.model.styles import USUAL, Style

_GREEK = {unicodedata.name(letter).split()[-1].lower(): letter for letter in "αβγδεηθκμνξπρστφχψω"}
_GREEK |= {"lam": "λ", "lambda_": "λ", "Delta": "Δ", "Omega": "Ω", "Phi": "Φ", "Sigma": "Σ"}
_ACCENTS = {"bar": "\u0304", "hat": "\u0302"}
# What these give is the same kind of thing as their first argument.
_KEEPING = frozenset(
    """abs min max sum sorted list round float Fraction Decimal given final history
    rounded significant money interval""".split()  # noqa: SIM905
)


def numbered(position: Any, first: Any) -> Any:
    """A position from 0, as it is counted from `first` or has a label in it."""
    if type(position) is not int:
        return position
    if isinstance(first, int):
        return first + position
    return first[position] if 0 <= position < len(first) else position


@dataclass(frozen=True)
class Vocabulary:
    """A lesson's notation."""

    symbols: dict[str, Symbol] = field(default_factory=dict)
    variables: Names = field(default_factory=dict)
    style: Style = USUAL
    styles: Mapping[str, Style] = field(default_factory=dict)
    count_from: int = 0
    indices: Mapping[str, Any] = field(default_factory=dict)  # list → first index, or labels
    counters: Mapping[str, list[str]] = field(default_factory=dict)  # as `counters_in` gives them

    def first_of(self, whole: str) -> Any:
        """What a list's positions are counted from, or their labels."""
        if isinstance(self.variables.get(whole), dict):
            return 0
        return self.indices.get(whole, self.count_from)

    def is_listed(self, item: ast.Subscript) -> bool:
        """Whether an item is surely picked by its position, to judge by the first of its kind."""
        return isinstance(self._first_like(item.value), list | tuple | str)

    def _first_like(self, node: ast.expr) -> Any:
        if not isinstance(node, ast.Subscript):
            return self.variables.get(source_of(node))
        whole = self._first_like(node.value)
        items = whole.values() if isinstance(whole, dict) else whole
        return next(iter(items), None) if isinstance(whole, list | tuple | dict) else None

    def start_of(self, counter: str) -> Any:
        """The same for a loop's counter, if all its lists agree. Otherwise it keeps its values."""
        first, *others = map(self.first_of, self.counters.get(counter) or [""])
        return first if self.counters.get(counter) and others == [first] * len(others) else 0

    def counted(self, counter: str, position: Any) -> Any:
        """A counter's value as the page has it."""
        return numbered(position, self.start_of(counter))

    @cached_property
    def own_functions(self) -> set[str]:
        """A script's own `log` or `exp`, which need not be the ln or eˣ of mathematics."""
        functions = {name: self.variables.get(name) for name in FUNCTIONS}
        return {
            name
            for name, f in functions.items()
            if callable(f)
            and (getattr(f, "__module__", ""), getattr(f, "__name__", "")) != ("math", name)
        }

    @cached_property
    def has_own_e(self) -> bool:
        """Whether the letter e is taken, so that it cannot also be the base of logarithms."""
        taken = "e" in self.variables and "e" not in self.symbols and self.variables["e"] != math.e
        return taken or any(given.latex == "e" for given in self.symbols.values())

    def own_style(self, node: ast.AST | None) -> Style | None:
        """The style that the author gave to what an expression names."""
        while self.styles and node:
            for name in (
                source_of(node),
                getattr(node, "attr", None),
                getattr(node, "value", None),
            ):
                if isinstance(name, str) and name in self.styles:
                    return self.styles[name].within(self.style)
            if isinstance(node, ast.Call) and node.args and source_of(node.func) in _KEEPING:
                node = node.args[0]
            else:
                inner = ast.Subscript | ast.UnaryOp | ast.Call
                node = next(ast.iter_child_nodes(node)) if isinstance(node, inner) else None
        return None

    def style_of(self, node: ast.AST | None) -> Style:
        """The same or, failing that, the lesson's."""
        return self.own_style(node) or self.style

    def named(self, name: str) -> Term:
        """A name that has no symbol of the author's: x1 as x₁ and N_A with its subscript."""
        parts = re.fullmatch(r"([^\W\d_]+)(?:(\d+)|_([^\W_]{1,3}))?", _GREEK.get(name, name))
        letter = _GREEK.get(parts[1], parts[1]) if parts else ""
        if not parts or len(letter) > 1:
            return symbol(Letters(name.replace("_", " ").strip() or name))
        small = parts[2] or parts[3]
        if not small or small in _ACCENTS:
            return symbol(Letters(letter + _ACCENTS.get(small, "")), compact=True)
        twin = f"{parts[1]}{small}" if parts[3] else None
        if (
            isinstance(self.variables.get(parts[1]), list | tuple | dict)
            and small.isdigit()
            or twin in self.variables
        ):
            return symbol(Letters(name))  # it would read as an item of that list
        lowered: Box = Digits(Shown(small)) if small.isdigit() else Letters(small)
        return symbol(Attached(Letters(letter), Position.LOWERED, lowered), compact=True)

"""Check the equations that an author wrote, with the run's values in their places."""

import ast
import math
import operator
import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Any

from byhand.model.compiled import HOLE, Typed
from byhand.model.numbers import PLACES, shown
from byhand.model.problem import Fault

# ∕ is a fraction's bar, which unlike / leaves no doubt about what it divides.
_ARITHMETIC = re.compile(r"[-+*/∕↑√=().\d ]+")
_SIGNS = {r"\times": "*", r"\cdot": "*", r"\div": "/", "×": "*", "·": "*", "÷": "/", "−": "-"}
_LATEX = {
    r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}": r"((\1)∕(\2))",
    r"\\sqrt\{([^{}]*)\}": r"√(\1)",
    r"\^(?:\{([^{}]*)\}|(\d)(?!\d))": r"↑(\1\2)",
    r"\\left(?=\()|\\right(?=\))|&(?= *=)|\n": " ",
    r"\\q?quad\b(?! *[-+*/])|\\approx\b": ";",
}
# Where a run of arithmetic certainly starts and ends: at the edge of maths, or at a plain word.
_OPENERS = "is|are|so|and|gives|get|have|then|because|since|as|that|total|comes to"
_STARTS = re.compile(rf"(?:^|[⟦:|,.;]|\b(?:{_OPENERS})) *$", re.IGNORECASE)
_ENDS = re.compile(
    r" *(?:$|⟧(?! *\(?(?:mod|in base|in binary|rem|[%?]))|\||[.,;:](?!\d)|(?:and|so|which)\b)"
)
_TWO_READINGS = re.compile(r"/.*[*/]|\d-\d.*\d-\d|(?<![\d.])0\d")
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Pow: math.pow,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_FAMILIAR = str.maketrans("∕↑", "/^")
_FULL = 12  # a value of the run is written with this many decimals, to tell it from a typed one


def wrong_arithmetic(pieces: list[Typed], values: dict[int, float]) -> Iterator[Fault]:
    """Equations of numbers that are false. Any that might mean something else is let be."""
    for first, written in pieces:
        text = _plain(written, values) if "=" in written else ""
        for match in _ARITHMETIC.finditer(text):
            for left, right in pairwise(_sides(match) if "=" in match[0] else []):
                if cause := _judge(left, right):
                    line = first + text.count("\n", 0, match.start())
                    yield Fault(line, cause, "Correct it, or let {{ work(...) }} write it.")


def _plain(text: str, values: dict[int, float]) -> str:
    """Prose with its values put in, and its arithmetic in one notation. Lines keep their places."""

    def maths(match: re.Match[str]) -> str:
        latex, before = match[0], ""
        while latex != before:  # from the innermost braces outwards
            before = latex
            for pattern, meant in _LATEX.items():
                latex = re.sub(pattern, meant, latex)
        return latex + "\n" * match[0].count("\n")

    text = HOLE.sub(lambda match: _written(values.get(int(match[1]))), text.replace("**", "  "))
    for written, meant in _SIGNS.items():
        text = text.replace(written, meant)
    return re.sub(r"⟦[^⟧]*⟧", maths, text)


def _written(value: float | None) -> str:
    if value is None:
        return "§"
    whole, _, decimals = f"{Decimal(repr(value)):f}".partition(".")
    return f"({whole}.{decimals:0<{_FULL}})"


def _sides(match: re.Match[str]) -> list[str]:
    """The sides of a chain of equals signs, less any that may be part of something longer."""
    run = match[0].rstrip(". ")
    before, after = match.string[: match.start()], match.string[match.start() + len(run) :]
    if run.lstrip().startswith(". ") or (run.lstrip().startswith("- ") and before[-1:] in "\n"):
        run, before = run.lstrip()[2:], ""  # the end of a sentence, or a list's bullet
    in_a_number = before.endswith(",") and run[0] != " "
    before = re.split(r"\n\s*\n", before)[-1].replace("\n", " ")
    after = re.split(r"\n\s*\n", after)[0].replace("\n", " ")
    sides = [side.strip() for side in run.split("=")]
    return sides[in_a_number or not _STARTS.search(before) : None if _ENDS.match(after) else -1]


def _judge(left: str, right: str) -> str:
    sums = [side for side in (left, right) if re.search(r"[\d)] *[-+*/∕↑]|√", side)]
    if not sums or _TWO_READINGS.search(left) or _TWO_READINGS.search(right):
        return ""
    try:
        a, b = (_value(ast.parse(_python(side), mode="eval").body) for side in (left, right))
    except (SyntaxError, ValueError, ArithmeticError):
        return ""
    # Each typed decimal may have been rounded, and so may the answer to a division.
    places = [len(digits) for digits in re.findall(r"\.(\d+)", f"{left} {right}")]
    slack = sum(0.501 / 10**count for count in places)
    if re.search(rf"[↑√]|\.\d{{{_FULL}}}", left + right):  # floats took part
        slack += 10**-PLACES + abs(a) / 10**9
    answer = right if sums[0] == left else left
    inexact = re.search("[/∕√*↑]" if places else "[/∕√]", sums[0])
    if inexact and len(sums) == 1 and "." not in answer:
        slack = max(slack, 1)
    if a == b or abs(a - b) < slack:
        return ""
    return _readable(
        f"{left} = {right} is false: {sums[0]} is {shown(a if sums[0] == left else b)}"
    )


def _python(side: str) -> str:
    return side.replace("∕", "/").replace("↑", "**").replace("√", "sqrt")


def _readable(text: str) -> str:
    text = re.sub(rf"\d+\.\d{{{_FULL},}}", lambda match: str(shown(float(match[0]))), text)
    return re.sub(r"\( *(?:\(([\d.]+)\)|([\d.]+)) *\)", r"\1\2", text).translate(_FAMILIAR)


def _value(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(value=int() | float() as number):
            return Fraction(str(number))
        case ast.UnaryOp(op=ast.USub()):
            return -_value(node.operand)
        case ast.BinOp() if type(node.op) in _OPERATORS:
            return Fraction(_OPERATORS[type(node.op)](_value(node.left), _value(node.right)))
        case ast.Call(func=ast.Name(), args=[radicand]):
            return Fraction(math.sqrt(_value(radicand)))
    raise ValueError

"""Laid-out mathematics as LaTeX."""

import re

from byhand.engine.working.boxes import (
    Attached,
    Box,
    Digits,
    Face,
    Fenced,
    Gap,
    Grid,
    Letters,
    Position,
    Root,
    Row,
    Sign,
    Stack,
)
from byhand.model.numbers import Shown
from byhand.model.plan import Symbol

_COMMANDS = {
    "−": "-",
    "×": r"\times",
    "≤": r"\le",
    "≥": r"\ge",
    "≠": r"\ne",
    "≈": r"\approx",
    "←": r"\leftarrow",
    "<": r"\lt",
    ">": r"\gt",
    "∑": r"\sum",
    "∏": r"\prod",
    "∈": r"\in",
    "∉": r"\notin",
    "mod": r"\bmod",
}
_FENCES = {
    "()": ("(", ")"),
    "[]": ("[", "]"),
    "{}": (r"\lbrace", r"\rbrace"),
    "||": (r"\lvert", r"\rvert"),
    "⌊⌋": (r"\lfloor", r"\rfloor"),
    "⌈⌉": (r"\lceil", r"\rceil"),
}
# Only these escapes mean the same to LaTeX, MathJax and KaTeX, and only outside \text.
_SPECIAL = {
    "\\": r"\backslash",
    "{": r"\lbrace",
    "}": r"\rbrace",
    "$": r"\$",
    "%": r"\%",
    "&": r"\&",
    "#": r"\#",
    "_": r"\_",
    "^": r"\wedge",
    "~": r"\sim",
    "|": r"\vert",
    "`": "'",
    "<": r"{\lt}",
    ">": r"{\gt}",
    "⋯": r"\cdots",
    "⋮": r"\vdots",
}
_SPECIALS = re.compile(f"([{re.escape(''.join(_SPECIAL))}])")


def latex(*boxes: Box) -> str:
    """These boxes as the inside of a formula."""
    return " ".join(map(_latex, boxes))


def _latex(box: Box) -> str:
    match box:
        case Row():
            return latex(*box.parts)
        case Digits():
            return _digits(box.shown)
        case Sign():
            return _COMMANDS.get(
                box.text, rf"\text{{ {box.text} }}" if box.text.isalpha() else box.text
            )
        case Symbol():
            return box.filled(box.latex, "@N@", lambda index: re.sub(r"[^\w, +−]|_", "", index))
        case Letters():
            return _letters(box)
        case Gap():
            return r"\,"
        case Fenced():
            left, right = _FENCES[box.fences]
            return rf"\left{left} {latex(*box.parts)} \right{right}"
        case Stack(bar=True):
            return rf"\frac{{{latex(box.top)}}}{{{latex(box.bottom)}}}"
        case Stack():
            return rf"\genfrac{{}}{{}}{{0pt}}{{}}{{{latex(box.top)}}}{{{latex(box.bottom)}}}"
        case Attached():
            base = latex(box.base) if box.position is Position.UNDER else f"{{{latex(box.base)}}}"
            mark = "^" if box.position is Position.RAISED else "_"
            return f"{base}{mark}{{{latex(box.attachment)}}}"
        case Root():
            return rf"\sqrt{{{latex(box.body)}}}"
        case Grid():
            rows = r" \\ ".join(" & ".join(map(latex, row)) for row in box.rows)
            return rf"\begin{{matrix}} {rows} \end{{matrix}}"


def _digits(number: Shown) -> str:
    spellings = {"−": "-", ",": "{,}", "∞": r"\infty"}
    parts = filter(None, re.split(r"([\d.]+|[−,∞])", number.figures))
    digits = "".join(
        spellings.get(p) or (p if p[0].isdigit() else _letters(Letters(p, Face.TEXT)))
        for p in parts
    )
    power = rf" \times 10^{{{number.exponent}}}" if number.exponent else ""
    gap = r"\," if number.unit.startswith("\xa0") else ""
    return digits + power + gap + (_letters(Letters(number.unit, Face.TEXT)) if number.unit else "")


def _letters(box: Letters) -> str:
    if box.face is Face.NAME and len(box.text) == 1 and box.text.isalpha():
        return box.text
    command = r"\texttt" if box.face is Face.CODE else r"\text"
    parts = filter(None, _SPECIALS.split(" ".join(box.text.split())))
    return " ".join(_SPECIAL.get(part) or f"{command}{{{part}}}" for part in parts) or "{}"

"""Read the MathML that an author's LaTeX became, so that it can also be spelled as text."""

import re
from html import unescape
from xml.etree import ElementTree

from byhand.engine.working.boxes import (
    Attached,
    Box,
    Fenced,
    Gap,
    Grid,
    Letters,
    Position,
    Root,
    Row,
    Sign,
    Spacing,
    Stack,
)
from byhand.engine.working.spelling import spelled

_COMBINING = {
    "¯": "\u0304",
    "‾": "\u0304",
    "\u0332": "\u0304",
    "ˆ": "\u0302",
    "\u0302": "\u0302",
    "\u0303": "\u0303",
    "^": "\u0302",
    "˜": "\u0303",
    "~": "\u0303",
    "˙": "\u0307",
    "¨": "\u0308",
    "→": "\u20d7",
}
_POSITIONS = {
    "msub": [Position.LOWERED],
    "msup": [Position.RAISED],
    "msubsup": [Position.LOWERED, Position.RAISED],
    "munder": [Position.UNDER],
    "mover": [Position.RAISED],
    "munderover": [Position.UNDER, Position.RAISED],
}
_UNSPACED = "()[]{}|‖⌊⌋⌈⌉⟨⟩,;./!′″%∑∏∫∂∇"
_AFTER_AN_OPERAND = ")]}|‖⌋⌉⟩!′″%"
_APART = Sign(";", Spacing.USUAL)
_ENTITY = re.compile(r"&(?!lt;|gt;|amp;|quot;)\w+;")


def boxes_of(mathml: str) -> Box:
    """The layout of a formula, as far as plain text can keep it."""
    mathml = re.sub(r'</mn><mo rspace="0">,</mo><mn>', ",", mathml)  # from 1{,}000
    return _box(ElementTree.fromstring(_ENTITY.sub(lambda match: unescape(match[0]), mathml)))


def _box(element: ElementTree.Element) -> Box:
    name, text = element.tag, (element.text or "").replace("\xa0", " ")
    if name == "mtable":
        return Grid([_cells(row, element.get("displaystyle") == "true") for row in element])
    parts = [_box(child) for child in element]
    match name, parts:
        case "mo", _ if text.isprintable():
            return Sign(text, Spacing.USUAL if text in _UNSPACED else Spacing.INFIX)
        case "mo", _:  # unseen, as between a function and its argument
            return Gap()
        case "mspace", _ if element.get("width") in ("1em", "2em"):  # between two formulas
            return _APART
        case "mspace", _ if not element.get("width", "-").startswith("-"):
            return Gap()
        case "mi" | "mn" | "ms", _:
            return Letters(text)
        case "menclose", _:
            return _whole(_row(parts))
        case "munder" | "mover", [base, Sign(text="⏟" | "⏞")]:
            return _whole(base)
        case "mphantom", _:
            return Row([])
        case "mfrac", [top, bottom]:
            return Stack(top, bottom, bar=element.get("linethickness") != "0")
        case "msqrt", _:
            return Root(_row(parts))
        case "mroot", [body, degree]:
            return Attached(Fenced([body]), Position.RAISED, Stack(Letters("1"), degree))
        case "mover", [base, Sign(text=mark)] if mark in _COMBINING:
            return Letters(
                spelled(base if len(spelled(base)) == 1 else Fenced([base])) + _COMBINING[mark]
            )
        case _, [base, *attached] if name in _POSITIONS:
            for position, small in zip(_POSITIONS[name], attached, strict=False):
                base = Attached(base, position, small) if spelled(small) else base
            return base
    return _row(parts)


def _cells(row: ElementTree.Element, aligned: bool) -> list[Box]:
    """A row's cells. When `aligned`, one that starts with a sign goes on from the last."""
    cells: list[Box] = []
    for cell in (cell for cell in row if len(cell) or not aligned):
        if aligned and cells and cell[0].tag == "mo" and (sign := cell[0].text or "") not in "([":
            cells[-1] = Row([cells[-1], Sign(sign), _row([_box(one) for one in cell[1:]])])
        else:
            cells.append(_box(cell))
    return cells


def _whole(box: Box) -> Box:
    return Fenced([box]) if isinstance(box, Row) else box


def _row(parts: list[Box]) -> Box:
    kept: list[Box] = []
    for part in parts:
        before = next((box for box in reversed(kept) if not isinstance(box, Gap)), None)
        leads = before is None or (
            isinstance(before, Sign) and before.text not in _AFTER_AN_OPERAND
        )
        if isinstance(part, Sign) and part.text in "+−±" and leads:
            part = Sign(part.text, Spacing.PREFIX)
        if isinstance(part, Stack) and before and _is_mixed_number(before, part):
            while isinstance(kept[-1], Gap):
                kept.pop()
            kept[-1] = Fenced([before, Gap(), Letters(spelled(part))])
        elif isinstance(part, Sign) and part.text == ")" and (opened := _last_opening(kept)) >= 0:
            kept[opened:] = [Fenced(kept[opened + 1 :])]
        elif part != Row([]) and not (
            part == _APART and (before is None or spelled(before) in (",", ";"))
        ):
            kept.append(part)
    return kept[0] if len(kept) == 1 else Row(kept)


def _is_mixed_number(whole: Box, part: Stack) -> bool:
    """Whether only digits or values stand there, as in 2¾."""
    return part.bar and all(
        re.fullmatch(r"\d+|@\d+@", spelled(b)) for b in (whole, part.top, part.bottom)
    )


def _last_opening(boxes: list[Box]) -> int:
    """Where the bracket is that a `)` would close, unless it is that of an interval like [0, 1)."""
    signs = [
        (n, box.text) for n, box in enumerate(boxes) if isinstance(box, Sign) and box.text in "([]"
    ]
    while len(signs) > 1 and (signs[-2][1], signs[-1][1]) == ("[", "]"):
        del signs[-2:]
    return signs[-1][0] if signs and signs[-1][1] == "(" else -1

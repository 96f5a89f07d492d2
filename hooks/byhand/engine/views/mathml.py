"""Laid-out mathematics as MathML."""

from html import escape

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
    Spacing,
    Stack,
    is_tall,
)
from byhand.model.numbers import Shown
from byhand.model.plan import Symbol

_OPERATORS = {
    Spacing.INFIX: '<mo form="infix">',  # keeps its spacing at the start of a wrapped line
    Spacing.PREFIX: '<mo form="prefix">',
    Spacing.USUAL: "<mo>",
    Spacing.TIGHT: '<mo lspace="0" rspace="0" stretchy="false">',
}
_LETTERS = {Face.NAME: "mi", Face.TEXT: "ms", Face.REMARK: "mtext"}
_POSITIONS = {Position.RAISED: "msup", Position.LOWERED: "msub", Position.UNDER: "munder"}


def mathml(*boxes: Box) -> str:
    """The elements for these boxes, without the `math` element round them."""
    return "".join(map(_element, boxes))


def _element(box: Box) -> str:
    match box:
        case Row():
            return f"<mrow>{mathml(*box.parts)}</mrow>"
        case Digits():
            return _digits(box.shown)
        case Sign():
            return f"{_OPERATORS[box.spacing]}{escape(box.text)}</mo>"
        case Symbol():
            filled = box.filled(box.mathml, "<ms>@N@</ms>", lambda i: f"<mn>{escape(i)}</mn>")
            return f"<mrow>{filled}</mrow>"
        case Letters(face=Face.CODE):
            return f'<ms class="bh-code">{escape(box.text).replace(" ", "&nbsp;")}</ms>'
        case Letters():
            name = _LETTERS[box.face]
            return f"<{name}>{escape(box.text).replace(' ', '&nbsp;')}</{name}>"
        case Gap():
            return '<mspace width="0.17em"></mspace>'
        case Fenced():
            stretch = "" if is_tall(*box.parts) else ' stretchy="false"'
            left, right = (f'<mo lspace="0" rspace="0"{stretch}>{c}</mo>' for c in box.fences)
            return f"<mrow>{left}{mathml(*box.parts)}{right}</mrow>"
        case Stack():
            bar = "" if box.bar else ' linethickness="0"'
            return f"<mfrac{bar}>{mathml(box.top, box.bottom)}</mfrac>"
        case Attached():
            name = _POSITIONS[box.position]
            return f"<{name}>{mathml(box.base, box.attachment)}</{name}>"
        case Root():
            return f"<msqrt>{mathml(box.body)}</msqrt>"
        case Grid():
            rows = ("".join(f"<mtd>{mathml(cell)}</mtd>" for cell in row) for row in box.rows)
            return (
                f'<mtable class="bh-grid">{"".join(f"<mtr>{row}</mtr>" for row in rows)}</mtable>'
            )


def _digits(number: Shown) -> str:
    figures, unit = escape(number.figures), escape(number.unit)
    if not number.exponent:
        return f"<mn>{figures}{unit}</mn>"
    body, unit = f"<mn>{figures}</mn>", f"<mn>{unit}</mn>" if unit else ""
    power = str(number.exponent).replace("-", "−")
    return f"<mrow>{body}<mo>×</mo><msup><mn>10</mn><mn>{power}</mn></msup>{unit}</mrow>"

"""Cut laid-out mathematics into runs that a narrow page can wrap, as MathML itself never does."""

import re
from collections.abc import Iterator

from byhand.engine.working.boxes import (
    COMMA,
    SEMICOLON,
    Attached,
    Box,
    Digits,
    Face,
    Fenced,
    Grid,
    Letters,
    Root,
    Row,
    Sign,
    Spacing,
    Stack,
    is_tall,
)
from byhand.engine.working.spelling import binding_of, spelled
from byhand.model.numbers import Shown
from byhand.model.plan import Binding

NARROWEST = 13  # the room for a line of working on a small phone, in ems of its font
_LETTER = 0.52


def width_of(*boxes: Box) -> float:
    """Roughly how wide these are, in ems."""
    return sum(map(_width, boxes))


def _width(box: Box) -> float:
    match box:
        case Row():
            return width_of(*box.parts)
        case Fenced():
            return width_of(*box.parts) + 0.9
        case Stack():
            return max(_width(box.top), _width(box.bottom)) + 0.2
        case Root():
            return _width(box.body) + 1
        case Attached():
            return _width(box.base) + 0.7 * _width(box.attachment)
        case Grid():
            return max((width_of(*row) + len(row) for row in box.rows), default=0)
        case Sign(spacing=Spacing.INFIX):
            return 0.7 + _LETTER * len(box.text)
    return _LETTER * len(spelled(box))


def runs_of(boxes: list[Box]) -> list[list[Box]]:
    """The boxes on one level, cut before each operator and after each comma."""
    runs: list[list[Box]] = [[]]
    for box in (part for one in boxes for part in _opened(one)):
        before = runs[-1][-1] if runs[-1] else None
        spaced = isinstance(before, Letters) and before.text.endswith(" ")
        spaced |= isinstance(before, Digits) and isinstance(box, Digits)  # one long number
        breaks = spaced or before in (COMMA, SEMICOLON) or _is_infix(box)
        if before and breaks and not _is_infix(before):
            runs.append([])
        runs[-1].append(box)
    return runs


def _is_infix(box: Box) -> bool:
    return isinstance(box, Sign) and box.spacing is Spacing.INFIX


def _opened(box: Box, *, within: bool = False) -> Iterator[Box]:
    """A box that is too wide, written along the line: with a slash for its bar, say."""
    # Rows and plain brackets look the same when opened, and what leads up to them takes room too.
    flat = isinstance(box, Row | Fenced) and within and not is_tall(box)
    if not flat and _width(box) <= NARROWEST - 1.5:
        yield box
        return
    parts: list[Box]
    match box:
        case Row():
            # Beside other factors, a fraction that loses its bar needs brackets.
            parts = [
                Fenced([p]) if len(box.parts) > 1 and _is_wide_fraction(p) else p for p in box.parts
            ]
        case Fenced() if not any(isinstance(part, Grid) for part in box.parts):
            parts = [
                Sign(box.fences[0], Spacing.TIGHT),
                *box.parts,
                Sign(box.fences[1], Spacing.TIGHT),
            ]
        case Letters(face=Face.CODE):
            yield from (Letters(word, Face.CODE) for word in re.findall(r"\S+ ?", box.text))
            return
        case Digits(shown=number) if str(number).lstrip("−").isdigit():
            yield from (Digits(Shown(run)) for run in re.findall(r".{1,12}", number.figures))
            return
        case Stack(bar=True):
            parts = [_whole(box.top), Sign("÷"), _whole(box.bottom)]
        case Root():
            parts = [Sign("√", Spacing.TIGHT), _whole(box.body)]
        case Attached() if len(base := list(_opened(box.base))) > 1:
            yield from (*base[:-1], Attached(base[-1], box.position, box.attachment))
            return
        case _:
            yield box
            return
    for part in parts:
        yield from _opened(part, within=True)


def _is_wide_fraction(box: Box) -> bool:
    box = _bare(box)
    return isinstance(box, Stack) and _width(box) > NARROWEST - 1.5


def _bare(box: Box) -> Box:
    return _bare(box.parts[0]) if isinstance(box, Row) and len(box.parts) == 1 else box


def _whole(box: Box) -> Box:
    return box if binding_of(box) >= Binding.POWER else Fenced([box])

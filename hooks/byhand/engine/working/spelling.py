"""How laid-out mathematics reads on one line of plain text."""

import re
from collections.abc import Iterable, Iterator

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
    with_commas,
)
from byhand.model.catalogue import say
from byhand.model.numbers import lowered, superscript
from byhand.model.plan import Binding, Symbol


def spelled(*boxes: Box) -> str:
    """The boxes as text, with brackets wherever the layout did the grouping."""
    flat = list(_flat(boxes))
    texts: list[str] = []
    for n, box in enumerate(flat):
        text = _spelled(box)
        if n and isinstance(flat[n - 1], Attached) and text[:1].isalnum():
            text = f" {text}"  # or it would read as more of the index
        if n and isinstance(flat[n - 1], Root) and not isinstance(box, Sign):
            texts[-1] = f"({texts[-1]})" if texts[-1][-1] != ")" else texts[-1]
        texts.append(f"({text})" if _is_slashed(box) and _is_crowded(flat, n) else text)
    return " ".join("".join(texts).split())


def _flat(boxes: Iterable[Box]) -> Iterator[Box]:
    for box in boxes:
        if isinstance(box, Row):
            yield from _flat(box.parts)
        else:
            yield box


def _spelled(box: Box) -> str:
    match box:
        case Digits():
            return str(box.shown)
        case Symbol():
            return box.filled(box.filled(box.text, "_@N@", lowered), "@N@", str)
        case Letters():
            return box.text
        case Sign(spacing=Spacing.INFIX):
            return f" {box.text} "
        case Sign():
            return f"{box.text} " if box.text in ",;" else box.text
        case Gap():
            return " "
        case Row():
            return spelled(box)
        case Fenced():
            return f"{box.fences[0]}{spelled(*box.parts)}{box.fences[1]}"
        case Stack(bar=True):
            return f"{_grouped(box.top, Binding.POWER)}/{_grouped(box.bottom, Binding.POWER)}"
        case Stack():
            top, bottom = (_grouped(part, Binding.POWER) for part in (box.top, box.bottom))
            return say("working.choose", top=top, bottom=bottom)
        case Attached():
            return _attached(box)
        case Root():
            return f"√{_grouped(box.body, Binding.ATOM)}"
        case Grid():
            return "; ".join(spelled(*with_commas(row)) for row in box.rows)


def _attached(box: Attached) -> str:
    base, small = spelled(box.base), spelled(box.attachment)
    inner = list(_flat([box.base]))
    stacked = [getattr(one, "position", None) for one in inner] == [box.position]
    base = f"({base})" if stacked or any(map(_is_slashed, inner)) else base
    if small == "∘":
        return f"{base}°"
    gap = " " if isinstance(box.base, Sign | Attached) and base[:1] in "∑∏∫" else ""
    if box.position is not Position.RAISED:
        if re.fullmatch("[0-9, ]+", small) and box.position is Position.LOWERED:
            return base + lowered(small.replace(" ", "")) + gap
        return f"{base}_{_grouped(box.attachment, Binding.ATOM)}{gap}"
    if small.removeprefix("−").isdecimal() or small in ("′", "″", "*"):
        return base + superscript(small) + gap
    return f"{base}^{_grouped(box.attachment, Binding.ATOM)}{gap}"


def _grouped(box: Box, binding: Binding) -> str:
    text = spelled(box)
    return text if binding_of(box) >= binding else f"({text})"


def binding_of(box: Box) -> Binding:
    """How tightly a box holds together when it is written along a line."""
    match list(_flat([box])):
        case [Digits(shown=number)]:
            return Binding.PRODUCT if number.exponent or number.negative else Binding.ATOM
        case [Letters(text=text, face=face)] if face is Face.CODE or " " in text:
            return Binding.SUM
        case [Symbol() as symbol]:
            return min(symbol.binding, Binding.PRODUCT) if symbol.has_fraction else symbol.binding
        case [Attached() | Root()] | [Letters() | Symbol(), Fenced(fences="()")]:
            return Binding.POWER
        case [Letters() | Fenced() | Sign()]:
            return Binding.ATOM
    return Binding.SUM


def _is_slashed(box: Box) -> bool:
    return (isinstance(box, Stack) and box.bar) or (isinstance(box, Symbol) and box.has_fraction)


def _is_crowded(flat: list[Box], n: int) -> bool:
    """Whether the fraction at `n` would run into a neighbour, as ½x would in 1/2x."""
    before = [box for box in flat[:n] if not isinstance(box, Gap)][-1:]
    after = [box for box in flat[n + 1 :] if not isinstance(box, Gap)][:1]
    parted = all(isinstance(box, Sign) and box.text not in "/÷" for box in before)
    return not (
        parted and all(isinstance(box, Sign) and box.text not in "([{|‖⟨⌊⌈∑∏∫∂∇!" for box in after)
    )

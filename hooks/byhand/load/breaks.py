"""Cut an author's formula into several, between which a line may break."""

import re

_TAG = re.compile(r"<(/?)\w+[^<>]*?(/?)>")
_STARTS_A_RUN = re.compile(r"<mo[^<>]*>(?:[=≈≎≤≥≠⇒→+−±×·⋅]|&[lg]t;)</mo>")
_ENDS_A_RUN = re.compile(r'<mspace width="[12]em"/>')
_UNSPACED = re.compile(r'<mo lspace="0" rspace="0"')
_SHORT = 16  # characters, which any page has room for


def in_runs(mathml: str) -> str:
    """One `math` element as a row of them, cut before each sign of its outermost level."""
    opening, inside = re.findall(r"(?s)^(<math[^<>]*>)(.*)</math>$", mathml)[0]
    opening = opening.replace('display="block"', 'displaystyle="true"')
    if len(_TAG.sub("", inside)) + 4 * inside.count("<ms>@") <= _SHORT:
        return f"{opening}{inside}</math>"
    runs, before = [""], ""
    for child in _children(inside):
        if runs[-1] and _STARTS_A_RUN.fullmatch(child) and not _UNSPACED.match(child):
            runs.append(child.replace("<mo", '<mo form="infix"', 1))
        elif _ENDS_A_RUN.fullmatch(before):
            runs.append(child)
        else:
            runs[-1] += child
        before = child
    return "".join(f"{opening}{run}</math>" for run in runs)


def _children(mathml: str) -> list[str]:
    children, depth, start = [], 0, 0
    for tag in _TAG.finditer(mathml):
        depth += -1 if tag[1] else 0 if tag[2] else 1
        if not depth:
            children.append(mathml[start : tag.end()])
            start = tag.end()
    return children

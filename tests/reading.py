"""Read typeset working back as a person with a calculator would, from its MathML alone."""

import math
import re
from fractions import Fraction
from xml.etree import ElementTree

_SIGNS = {"−": "-", "×": "*", "mod": "%", "⌊": "floor(", "⌋": ")", "÷": "/", "√": "sqrt"}


def _text(node, hidden="bh-cut"):
    parts = [_text(child, hidden) for child in node if child.get("class") != hidden]
    if node.tag == "mfrac":
        return f"[{parts[0]}]/[{parts[1]}]"
    if node.tag == "msup":
        return f"{parts[0]}^[{parts[1]}]"
    if node.tag == "msqrt":
        return f"sqrt[{''.join(parts)}]"
    if parts[:1] == parts[-1:] == ["|"] and len(parts) == 3:
        return f"(abs({parts[1]}))"
    return "".join(parts) or node.text or ""


def lines(html, narrow=False):
    """Each line of working as text, with [ ] where the layout does the grouping."""
    root = ElementTree.fromstring(f"<div>{html.replace('&nbsp;', ' ')}</div>")
    hidden = "bh-whole" if narrow else "bh-cut"
    return [_text(line, hidden) for line in root.iter("span") if line.get("class") == "bh-work"]


def _root(value):
    """To 120 digits, and exact where that is possible."""
    top, bottom = Fraction(value).as_integer_ratio()
    return Fraction(math.isqrt(top * bottom * 10**240), bottom * 10**120)


def calculate(side):
    """The exact value of one side of an equation, or None if it still holds symbols."""
    text = re.sub(r"([\d.]+)×10\^\[(−?\d+)\]", r"\1E\2", side)
    text = re.sub(r"\[([^\[\]]*)\]/\[([^\[\]]*)\]", r"((\1)/(\2))", text)
    while "[" in text:
        text = re.sub(r"\[([^\[\]]*)\]/\[([^\[\]]*)\]", r"((\1)/(\2))", text)
        text = re.sub(r"(?<!/)\[([^\[\]]*)\](?!/\[)", r"(\1)", text)
    text = re.sub(r"√([\d.]+(?:E−?\d+)?)", r"sqrt(\1)", text)
    # A long line has its bars apart: one that follows an operand closes.
    text = re.sub(r"(?<=[\d)⌋])\|+", lambda bars: "))" * len(bars[0]), text).replace("|", "(abs(")
    for written, meant in _SIGNS.items():
        text = text.replace(written, meant)
    functions = {"floor": math.floor, "sqrt": _root, "abs": abs, "min": min, "max": max}
    if set(re.findall(r"[^\W\d]+|[∑∏⋯]", text)) - {*functions, "E"}:
        return None
    text = re.sub(r"[\d.]+(E-?\d+)?", r"Fraction('\g<0>')", text.replace("^", "**"))
    return eval(text, functions | {"Fraction": Fraction})


def last_place(number):
    """One unit in the last digit of a number as it is written."""
    decimals, exponent = re.fullmatch(r"−?\d+\.?(\d*)(?:×10\^\[(−?\d+)\])?", number).groups()
    return Fraction(10) ** (int((exponent or "0").replace("−", "-")) - len(decimals))


def check_line(line):
    """Assert that each stage gives the result as it is written, and count those that did."""
    sides, signs = re.split("[=≈←]", line), re.findall("[=≈←]", line)
    if not re.fullmatch(r"−?[\d.]+(×10\^\[−?\d+\])?", sides[-1]):
        return 0  # a list, say
    values = [calculate(side) for side in sides]
    for left, sign, right in zip(values, signs, values[1:], strict=False):
        if sign == "=" and left is not None and right is not None:
            assert abs(left - right) <= abs(right) / 10**44, line
    stages = [value for value in values[:-1] if value is not None]
    for value in stages:
        assert abs(value - values[-1]) <= last_place(sides[-1]) / 2, line
    return len(stages)

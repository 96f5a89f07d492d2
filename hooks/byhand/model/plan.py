"""A lesson compiled to HTML with holes. Filling them needs no Markdown, LaTeX or YAML."""

import re
from dataclasses import dataclass, field

from byhand.model.lesson import Data, Practice, Variant

HOLE = re.compile("\ue000(\\d+)\ue001")


def hole(index: int) -> str:
    return f"\ue000{index}\ue001"


@dataclass
class Slot:
    """What fills one hole.

    text, maths, operand, base: an expression in prose, in maths, after a sign, under a power.
    equals: an = that turns into ≈ if one of the slots `beside` it is rounded.
    here, always: a claim's condition, with its sentence in `html`. if: the same, but may be false.
    figure: a Vega-Lite spec as JSON, with its caption in `html`.
    """

    kind: str
    source: str
    line: int
    html: str = ""
    beside: list[int] = field(default_factory=list)

    @property
    def is_value(self) -> bool:
        return self.kind in ("text", "maths", "operand", "base")


@dataclass
class Symbol:
    mathml: str
    binding: str  # sum, product, power or atom: how loosely it holds together
    compact: bool  # may stand beside another factor with no × between


@dataclass
class Plan:
    id: str
    source: str
    inputs: Data
    vary: dict[str, str]
    symbols: dict[str, Symbol] = field(default_factory=dict)
    maths: dict[str, str] = field(default_factory=dict)  # LaTeX in slots' strings → MathML
    lets: list[Slot] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    by_hand: list[int] = field(default_factory=list)  # which of `prose` make the worked solution
    variants: list[Variant] = field(default_factory=list)
    practices: list[Practice] = field(default_factory=list)

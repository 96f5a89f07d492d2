"""A lesson's plan, with what only the build needs to know of it."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from byhand.model.lesson import SectionId
from byhand.model.plan import Plan
from byhand.model.problem import Problem

HOLE = re.compile("\x02hole(\\d+)\x03")


def hole(index: int) -> str:
    """Stands for a slot, between the two characters that Python-Markdown keeps for placeholders."""
    return f"\x02hole{index}\x03"


class PieceKind(Enum):
    """Which list of the plan a piece is in."""

    PROSE = auto()
    VARIANT = auto()
    PRACTICE = auto()


class Piece(NamedTuple):
    """One of the things that a section shows."""

    kind: PieceKind
    position: int


@dataclass
class CompiledSection:
    """A section, as the pieces that it shows in turn."""

    id: SectionId
    heading: str
    pieces: list[Piece]


class Typed(NamedTuple):
    """Prose as the author typed it, less its code and with a hole for each value."""

    line: int
    text: str


@dataclass
class Compiled:
    """All that comes of compiling lesson.md."""

    plan: Plan
    sections: list[CompiledSection] = field(default_factory=list)  # in the page's order
    links: dict[str, int] = field(default_factory=dict)  # lesson id → line
    typed: list[Typed] = field(default_factory=list)
    decimals: list[Typed] = field(default_factory=list)  # the part whose decimals are checked
    problems: list[Problem] = field(default_factory=list)

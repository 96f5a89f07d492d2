"""What comes of working a lesson on one data set."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from fractions import Fraction
from typing import Any, NamedTuple

from byhand.model.plan import Template
from byhand.model.player import Player
from byhand.model.problem import Failure, Fault


@dataclass
class Answer:
    """How one run ended."""

    result: str
    failure: Failure | None = None

    def __str__(self) -> str:
        return str(self.failure or self.result)


class Said(NamedTuple):
    """A number that the prose states."""

    unrounded: Fraction
    shown: Fraction
    text: str
    reach: Fraction = Fraction(0)  # how far the script's own rounding may have moved it


class Comparison(NamedTuple):
    """What a changed run gives, beside what the usual one does."""

    usual: Answer
    changed: Answer


@dataclass
class Rendered:
    """A filled passage in each view. A hole left in its HTML is for the figure of that slot."""

    html: Template
    search: str = ""
    markdown: str = ""

    def with_drawings(self, drawings: dict[int, str]) -> str:
        """Its HTML, with whichever of its figures have been drawn."""
        return "".join(p if isinstance(p, str) else drawings.get(p, "") for p in self.html)


class Part(StrEnum):
    """The kinds of element that a new run replaces on the page."""

    PROSE = auto()
    REASON = auto()
    COMPARISON = "compare"
    ANSWER = auto()
    REPLAY = auto()
    PARTING = auto()  # says so, if Python's own answer is not the working's

    def numbered(self, position: int) -> str:
        """The name of one such element."""
        return f"{self}-{position}"


@dataclass
class Solution:
    """Everything on a lesson's page that follows from one run of naive.py."""

    failure: Failure | None = None
    parted: Comparison | None = None  # Python's and the paper's, if they differ
    result: str = ""  # on paper
    held: set[float] = field(default_factory=set)  # the size of every number of the run
    parts: dict[str, Rendered] = field(default_factory=dict)  # by the name of a Part
    player: Player = field(default_factory=Player)
    figures: dict[int, dict[str, Any]] = field(default_factory=dict)
    comparisons: dict[int, Comparison] = field(default_factory=dict)  # by variant
    numbers: dict[int, Said] = field(default_factory=dict)  # by slot
    faults: list[Fault] = field(default_factory=list)
    answers: dict[str, Any] = field(default_factory=dict)  # by label, unrounded
    text: str = ""  # the answers and the working, for a reader's data


class Slip(NamedTuple):
    """A wrong answer, with the title of the variant that gives it."""

    answer: float
    title: str


@dataclass
class Question:
    """One quantity to ask for, with the answers that known slips would give."""

    label: str
    answer: float
    shown: str
    slips: list[Slip]


@dataclass
class Exercise:
    """A practice problem on one data set."""

    failure: Failure | None = None
    result: str = ""
    question: str = ""  # HTML, as are the solution and the labels
    search: str = ""
    solution: str = ""
    questions: list[Question] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    numbers: dict[int, Said] = field(default_factory=dict)  # by slot

"""What comes of working a lesson on one data set."""

from dataclasses import dataclass, field
from typing import Any

from byhand.model.problem import Failure, Fault


@dataclass
class Answer:
    """How one run ended."""

    result: str
    failure: Failure | None = None

    def __str__(self) -> str:
        return str(self.failure or self.result)


@dataclass
class View:
    failure: Failure | None = None
    parts: dict[str, str] = field(default_factory=dict)  # name → HTML
    player: dict[str, Any] = field(default_factory=dict)
    figures: dict[int, dict[str, Any]] = field(default_factory=dict)
    variants: dict[int, tuple[Answer, Answer]] = field(default_factory=dict)  # usual, changed
    numbers: dict[int, float] = field(default_factory=dict)  # by slot
    faults: list[Fault] = field(default_factory=list)


@dataclass
class Question:
    """One quantity to ask for, with the answers that known slips would give."""

    label: str
    answer: float
    shown: str
    slips: list[tuple[float, str]]


@dataclass
class Exercise:
    """A practice problem on one data set."""

    failure: Failure | None = None
    result: str = ""
    text: str = ""
    solution: str = ""
    questions: list[Question] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    numbers: dict[int, float] = field(default_factory=dict)  # by slot

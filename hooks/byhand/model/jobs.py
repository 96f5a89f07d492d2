"""What is asked of a script's process, and what comes back."""

from dataclasses import dataclass, field
from typing import NamedTuple

from byhand.model.compiled import Compiled
from byhand.model.folder import Script
from byhand.model.lesson import Data, Lesson
from byhand.model.plan import Plan
from byhand.model.problem import Failure, Fault
from byhand.model.results import result_of
from byhand.model.solution import Answer, Comparison, Exercise, Solution

MOST_OUTPUT = 1_000_000
MOST_MEMORY = 2_000_000_000
VARIED = 25


@dataclass
class Job:
    """Run one script on its own data, then on other data, all in one new process."""

    lesson: str
    script: Script
    source: str
    files: dict[str, bytes]
    timeout: float
    inputs: Data = field(default_factory=dict)
    cases: list[Data] = field(default_factory=lambda: [{}])
    vary: dict[str, str] = field(default_factory=dict)
    imports: list[str] = field(default_factory=list)
    plan: Plan | None = None  # then trace one more run, and fill this plan from it
    keep_numbers: bool = False
    redraw: bool = False


@dataclass
class Run:
    """One run of a script, on one data set."""

    data: Data
    output: str = ""
    failure: Failure | None = None
    false_claims: list[str] = field(default_factory=list)

    @property
    def answer(self) -> Answer:
        """How it ended."""
        return Answer(result_of(self.output), self.failure)


@dataclass
class Outcome:
    """All that one job found."""

    runs: list[Run] = field(default_factory=list)  # one for each case, then any traced one
    varied: list[Run] = field(default_factory=list)
    stopped: Failure | None = None  # the process crashed, or met a limit
    vary_failure: Failure | None = None
    read: dict[str, str] = field(default_factory=dict)  # files outside the lesson → digest
    helpers: dict[str, str] = field(default_factory=dict)  # path under lessons/ → source
    versions: dict[str, str] = field(default_factory=dict)
    deprecations: list[Fault] = field(default_factory=list)
    plots: list[str] = field(default_factory=list)
    modules: list[str] = field(default_factory=list)  # imported late: worth having warm
    solution: Solution | None = None
    exercises: list[Exercise] = field(default_factory=list)
    numbers: set[float] = field(default_factory=set)


class Role(NamedTuple):
    """Which of a lesson's jobs this is."""

    script: Script
    variant: int | None = None  # its position, if the script has a variant's change


@dataclass(frozen=True)
class Evidence:
    """A lesson with the outcome of each of its jobs: all that a verdict or a page is made from."""

    lesson: Lesson
    compiled: Compiled
    outcomes: dict[Role, Outcome]

    @property
    def naive(self) -> Outcome:
        """The runs of naive.py."""
        return self.outcomes[Role(Script.NAIVE)]

    @property
    def library(self) -> Outcome:
        """The runs of library.py."""
        return self.outcomes[Role(Script.LIBRARY)]

    def comparison(self, position: int) -> Comparison | None:
        """A variant's answer beside the usual one, if it could be run."""
        variant = self.lesson.variants[position]
        if variant.script is Script.NAIVE:
            return self.naive.solution.comparisons[position] if self.naive.solution else None
        outcome = self.outcomes[Role(Script.LIBRARY, position)]
        usual = next(run.answer for run in self.library.runs if run.data == variant.data)
        changed = Answer("", outcome.stopped) if outcome.stopped else outcome.runs[0].answer
        return Comparison(usual, changed)

"""What is asked of a script's process, and what comes back."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from byhand.model.folder import Script
from byhand.model.lesson import Data
from byhand.model.plan import Plan
from byhand.model.problem import Failure, Fault
from byhand.model.results import result_of
from byhand.model.solution import Answer, Exercise, Said, Solution
from byhand.model.witness import Allowance, Witnessed

MOST_OUTPUT = 1_000_000
MOST_MEMORY = 2_000_000_000
VARIED = 25
DEEP = 200


class Purpose(Enum):
    """What a job is for."""

    MAIN = auto()  # the runs that every build makes
    AGAIN = auto()  # one more run, in a new process, where two runs in one process differed
    DEEP = auto()  # many and awkward data sets
    MUTANTS = auto()


class Role(NamedTuple):
    """Which of a lesson's jobs this is."""

    script: Script
    variant: int | None = None  # its position, if the script has a variant's change
    purpose: Purpose = Purpose.MAIN
    form: int = 0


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
    options: dict[str, list[str]] = field(default_factory=dict)
    imports: list[str] = field(default_factory=list)
    compare: list[str] = field(default_factory=list)
    allowance: Allowance = field(default_factory=Allowance)
    purpose: Purpose = Purpose.MAIN
    plan: Plan | None = None  # then trace one more run, and fill this plan from it
    watched: frozenset[int] = frozenset()  # the slots whose numbers are wanted from every run
    keep_numbers: bool = False
    redraw: bool = False


@dataclass
class Run:
    """One run of a script, on one data set."""

    data: Data
    output: str = ""
    failure: Failure | None = None
    made_by: str = ""  # how an awkward data set was made
    witnessed: Witnessed = field(default_factory=dict)
    size: float = 0.0  # of the largest number in its inputs
    changed_inputs: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)  # of lesson.md, on this data
    numbers: dict[int, Said] = field(default_factory=dict)  # by slot

    @property
    def answer(self) -> Answer:
        """How it ended."""
        return Answer(result_of(self.output), self.failure)

    @property
    def declined(self) -> bool:
        """Whether the script refused the data, as it may."""
        return bool(self.failure and self.failure.declined)


class Survivor(NamedTuple):
    """A wrong change to naive.py that an ordinary build lets through."""

    line: int
    code: str
    data: Data  # on which it shows


@dataclass
class Mutation:
    """How naive.py's mutants fared."""

    tried: int = 0
    wrong: int = 0
    survivors: list[Survivor] = field(default_factory=list)


@dataclass
class Outcome:
    """All that one job found."""

    runs: list[Run] = field(default_factory=list)  # one for each case, then any traced one
    varied: list[Run] = field(default_factory=list)
    stopped: Failure | None = None  # the process crashed, or met a limit
    vary_failure: Failure | None = None
    read: dict[str, str] = field(default_factory=dict)  # all it depends on outside its folder
    used: set[str] = field(default_factory=set)  # the files that it read, by path under lessons/
    wrote: dict[str, bytes] = field(default_factory=dict)  # over its own folder's files
    strayed: list[str] = field(default_factory=list)  # relative paths that left lessons/
    helpers: dict[str, str] = field(default_factory=dict)  # path under lessons/ → source
    versions: dict[str, str] = field(default_factory=dict)
    deprecations: list[Fault] = field(default_factory=list)
    plots: list[str] = field(default_factory=list)
    modules: list[str] = field(default_factory=list)  # imported late: worth having warm
    solution: Solution | None = None
    neutral: Solution | None = None  # the same data, worked as if a reader had brought it
    exercises: list[Exercise] = field(default_factory=list)
    mutation: Mutation = field(default_factory=Mutation)

    @property
    def pinned(self) -> list[Run]:
        """The runs on the lesson's own data."""
        return [run for run in self.runs if not run.data]

    def run_on(self, data: Data) -> Run:
        """The run on one of the job's cases."""
        return next(run for run in self.runs if run.data == data)

"""What is asked of a script's process, and what comes back."""

from dataclasses import dataclass, field

from byhand.model.plan import Data, Plan
from byhand.model.problem import Failure, Fault
from byhand.model.results import result_of
from byhand.model.solution import Answer, Exercise, View

MOST_OUTPUT = 1_000_000
MOST_MEMORY = 2_000_000_000
VARIED = 25


@dataclass
class Job:
    """Run one script on its own data, then on other data, all in one new process."""

    lesson: str
    script: str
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
    data: Data
    output: str = ""
    failure: Failure | None = None
    false_claims: list[str] = field(default_factory=list)

    @property
    def answer(self) -> Answer:
        return Answer(result_of(self.output), self.failure)


@dataclass
class Outcome:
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
    view: View | None = None
    exercises: list[Exercise] = field(default_factory=list)
    numbers: set[float] = field(default_factory=set)

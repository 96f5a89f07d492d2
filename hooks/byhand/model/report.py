"""All that is known of one lesson once it has been checked: what the cache keeps."""

from dataclasses import dataclass, field
from enum import Enum, auto

from byhand.model.lesson import SectionId
from byhand.model.problem import Problem


@dataclass
class Checks:
    """What was verified, and with what."""

    result: str = ""
    python: str = ""
    libraries: dict[str, str] = field(default_factory=dict)
    other_data_sets: int = 0
    declined_data_sets: int = 0
    practice_problems: int = 0
    variants: int = 0
    claims: int = 0
    claims_on_other_data: int = 0
    same_result_as: str = ""
    shares_data: bool = True  # whether both scripts are known to have had the same data
    compared: list[str] = field(default_factory=list)
    tolerance: float = 0.0
    negligible: float = 0.0
    forms: int = 1
    options: int = 0


@dataclass
class DeepChecks:
    """What `byhand check --deep` tried."""

    data_sets: int = 0
    declined_data_sets: int = 0
    mutants: int = 0
    wrong_mutants: int = 0
    surviving_mutants: int = 0


@dataclass
class PageSection:
    """One section of a lesson, laid out."""

    id: SectionId
    heading: str  # empty for the opening
    anchors: list[str]  # the heading's first. Each follows the lesson's own, in every language.
    html: str
    search: str  # plain text


@dataclass
class Report:
    """One lesson's problems and checks and, if it is sound, its page and downloads."""

    id: str
    title: str = ""
    problems: list[Problem] = field(default_factory=list)
    checks: Checks = field(default_factory=Checks)
    deep: DeepChecks | None = None
    needs: list[str] = field(default_factory=list)
    links: dict[str, int] = field(default_factory=dict)  # each lesson it names → line
    calls: dict[str, str] = field(default_factory=dict)
    imports: list[str] = field(default_factory=list)  # library.py's
    sections: list[PageSection] = field(default_factory=list)
    demo: str = ""
    solver: str = ""  # empty if it has no inputs
    purpose: str = ""
    choose: list[str] = field(default_factory=list)
    downloads: dict[str, bytes] = field(default_factory=dict)  # by suffix
    read: dict[str, str] = field(default_factory=dict)  # files outside its folder → digest

    @property
    def sound(self) -> bool:
        """Whether it may be published."""
        return all(problem.warning for problem in self.problems)


class Effort(Enum):
    """How hard a lesson is tried."""

    BUILD = auto()
    REDRAW = auto()  # its page is also filled from each varied data set
    DEEP = auto()


def library_name(module: str) -> str:
    """What the page calls a library."""
    return {"sklearn": "scikit-learn", "scipy": "SciPy", "numpy": "NumPy"}.get(module, module)

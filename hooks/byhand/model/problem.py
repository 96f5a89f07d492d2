"""What is wrong with a lesson, where, and what to do about it."""

import difflib
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, order=True)
class Problem:
    """One thing that an author must mend, or should."""

    path: str  # from the folder of mkdocs.yml
    line: int
    message: str
    fix: str
    warning: bool = False
    lesson: str = ""  # its id; empty for a problem of a page

    @classmethod
    def of(
        cls, lesson: str, file: str, line: int, message: str, fix: str, *, warning: bool = False
    ) -> Self:
        """A problem in one of a lesson's files."""
        return cls(f"lessons/{lesson}/{file}", max(line, 1), message, fix, warning, lesson)

    def __str__(self) -> str:
        text = f"{self.path}:{self.line}: {self.message}\nFix: {self.fix}"
        return text.replace("\n", "\n    ")


class Refused(Exception):
    """Work cannot go on until these are mended."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class Unfit(Exception):
    """Something in lesson.md does not fit the run. The arguments are the cause and the fix."""


class Untrue(Unfit):
    """Something that lesson.md says is false of the run."""


@dataclass(frozen=True)
class Fault:
    """A problem as the engine finds it: at a line, before it is known of which file."""

    line: int
    message: str
    fix: str
    untrue: bool = False  # the line is well formed, and a wrong script may be the cause


@dataclass(frozen=True)
class Failure:
    """How a run ended, if it did not end well."""

    exception: str  # the name of its class; empty if a limit was met
    message: str
    file: str = ""
    line: int = 0
    declined: bool = False  # the lesson's own `raise ValueError`
    within: str = ""  # the place in a helper, if it came from one

    def __str__(self) -> str:
        return ": ".join(filter(None, [self.exception, self.message]))


def nearest(name: str, known: Iterable[str]) -> str:
    """A suggestion for a mistyped name, or nothing."""
    matches = difflib.get_close_matches(name, list(known), n=1, cutoff=0.5)
    return f"Did you mean {matches[0]}?" if matches else ""


def unknown_lesson(wanted: str, known: Collection[str]) -> tuple[str, str]:
    """The cause and fix for an id that names no lesson."""
    by_name = [name for name in known if name.rpartition("/")[2] == wanted.rpartition("/")[2]]
    matches = by_name or difflib.get_close_matches(wanted, known, n=1, cutoff=0)
    fix = f"Did you mean {matches[0]}?" if matches else "Start one with: byhand new ID"
    return f"there is no lesson {wanted}", fix


def counted(count: int, noun: str) -> str:
    """A count and its noun, for a message to the author."""
    return f"{count:,} {noun}{'s' * (count != 1)}"

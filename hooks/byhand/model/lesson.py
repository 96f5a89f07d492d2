"""A lesson as its author wrote it."""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import lru_cache
from typing import Any

from byhand.model.folder import Folder, Script
from byhand.model.forms import Form
from byhand.model.problem import Fault, Problem
from byhand.model.witness import Allowance

type Data = dict[str, str]  # input name → Python literal
type Names = dict[str, Any]  # a script's variables


@dataclass
class FrontMatter:
    """The settings at the top of lesson.md. Each field but `lines` is one of them."""

    title: str
    labels: dict[str, str] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    forms: dict[str, Any] = field(default_factory=dict)
    answers: dict[str, str] = field(default_factory=dict)
    story: list[str] = field(default_factory=list)
    purpose: str = ""
    choose: list[str] = field(default_factory=list)
    symbols: dict[str, str] = field(default_factory=dict)
    vary: dict[str, str] = field(default_factory=dict)
    needs: list[str] = field(default_factory=list)
    same_result_as: str = ""
    calls: dict[str, str] = field(default_factory=dict)
    compare: list[str] = field(default_factory=list)
    tolerance: float = 0.0
    negligible: float = 0.0
    format: str = ""
    formats: dict[str, str] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    count_from: str = "0"
    indices: dict[str, str] = field(default_factory=dict)
    arithmetic: str = "pencil"
    lines: dict[str, int] = field(default_factory=dict)  # where each setting stands


class BlockKind(StrEnum):
    """The word after `:::`, or prose for the text between such blocks."""

    PROSE = auto()
    CONVENTION = auto()
    MISTAKE = auto()
    PRACTICE = auto()
    QUESTION = auto()
    FIGURE = auto()
    LET = auto()
    IF = auto()
    CONCLUSION = auto()


@dataclass
class Block:
    """A run of lines in lesson.md."""

    kind: BlockKind
    line: int  # of the first of `lines`
    title: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """The lines as one text."""
        return "\n".join(self.lines)


class SectionId(StrEnum):
    """Which part of a lesson a section is, in the page's order. Links hold these values."""

    OPENING = "opening"
    BY_HAND = "by-hand"
    PLAIN_PYTHON = "in-plain-python"
    LIBRARY = "with-the-library"
    HONESTY = "honesty"
    OTHER = "other"  # one of the author's own


@dataclass
class Section:
    """What stands under one `##` heading, or before the first."""

    id: SectionId
    heading: str
    line: int
    blocks: list[Block] = field(default_factory=list)


@dataclass
class Variant:
    """A small change to one script, which gives another answer or an error."""

    kind: BlockKind  # a convention or a mistake
    title: str
    script: Script
    source: str
    line: int
    raises: str
    data: Data
    reason: str  # Markdown

    @property
    def follows_reader(self) -> bool:
        """Whether the browser can run it again on the reader's data."""
        return self.script is Script.NAIVE and not self.data and bool(self.source)


@dataclass
class Practice:
    """A problem on other data."""

    data: Data
    asks: dict[str, str]  # expression → label
    question: str  # Markdown
    line: int
    lines: dict[str, int]  # where each expression is asked for


@dataclass
class Lesson:
    """A lesson that has been read, and is ready to run."""

    folder: Folder
    front: FrontMatter
    sections: list[Section]
    sources: dict[Script, str]
    trees: dict[Script, ast.Module]
    inputs: Data
    variants: list[Variant] = field(default_factory=list)
    practices: list[Practice] = field(default_factory=list)
    forms: list[Form] = field(default_factory=list)  # its own first
    problems: list[Problem] = field(default_factory=list)  # those that need not stop its runs

    @property
    def id(self) -> str:
        """Its path under lessons/."""
        return self.folder.id

    @property
    def allowance(self) -> Allowance:
        """What the lesson allows its two scripts, beyond the usual."""
        return Allowance(self.front.tolerance, self.front.negligible)

    def in_form(self, position: int) -> Lesson:
        """The lesson with one of its forms' scripts and data in place of its own."""
        if not position:
            return self
        form = self.forms[position]
        sources = {Script.NAIVE: form.source, Script.LIBRARY: form.library}
        trees = {script: ast.parse(source) for script, source in sources.items()}
        return replace(
            self,
            front=replace(self.front, vary=form.vary, compare=form.compare),
            sources=sources,
            trees=trees,
            inputs=form.inputs,
            variants=[],
            practices=[],
            forms=[form],
            problems=[],
        )

    def blocks(self, *kinds: BlockKind) -> list[Block]:
        """The blocks of these kinds, in the file's order."""
        return [block for part in self.sections for block in part.blocks if block.kind in kinds]

    def problem(self, file: str, line: int, message: str, fix: str) -> Problem:
        """A problem in one of its files."""
        return self.folder.problem(file, line, message, fix)

    def prose_problems(self, faults: Iterable[Fault]) -> list[Problem]:
        """Faults of lesson.md as problems, each once."""
        return [self.problem("lesson.md", f.line, f.message, f.fix) for f in dict.fromkeys(faults)]


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """The words of a heading or an id, as they stand in an anchor."""
    return "-".join(re.findall(r"\w+", text.lower()))


def to_paste(data: Data) -> str:
    """A data set as lines for a script, each on a new line."""
    return "".join(f"\n{name} = {text}" for name, text in data.items())

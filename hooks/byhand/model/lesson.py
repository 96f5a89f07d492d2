"""A lesson as its author wrote it."""

import ast
import hashlib
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from byhand.model.plan import Data, Plan, Practice, Variant
from byhand.model.problem import Problem, Refused

SCRIPTS = ("naive.py", "library.py")


@dataclass
class Folder:
    id: str
    files: dict[str, bytes]

    @cached_property
    def digest(self) -> str:
        hashes = [(name, hashlib.sha256(data).digest()) for name, data in self.files.items()]
        return hashlib.sha256(repr(hashes).encode()).hexdigest()

    @property
    def data_files(self) -> dict[str, bytes]:
        return {k: v for k, v in self.files.items() if k not in ("lesson.md", *SCRIPTS)}

    def text(self, name: str) -> str:
        if name not in self.files:
            raise self.refuse(name, 1, f"the lesson has no {name}", f"Add {name} to its folder.")
        try:
            return "\n".join(self.files[name].decode("utf-8-sig").replace("\r\n", "\n").split("\r"))
        except UnicodeDecodeError as error:
            line = self.files[name].count(b"\n", 0, error.start) + 1
            raise self.refuse(name, line, "the file is not UTF-8", "Save it as UTF-8.") from None

    def problem(self, name: str, line: int, message: str, fix: str, **more: bool) -> Problem:
        return Problem(f"lessons/{self.id}/{name}", max(line, 1), message, fix, **more)

    def refuse(self, name: str, line: int, message: str, fix: str) -> Refused:
        return Refused([self.problem(name, line, message, fix)])


def normal(text: str) -> str:
    """One spelling for accents, which file systems and editors encode in two ways."""
    return unicodedata.normalize("NFC", text)


@dataclass
class Block:
    kind: str  # "prose", or one of BLOCKS
    line: int  # of the first of `lines`
    title: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


@dataclass
class Section:
    heading: str
    line: int
    blocks: list[Block] = field(default_factory=list)

    @property
    def key(self) -> str:
        return " ".join(re.findall(r"\w+", self.heading.lower()))


@dataclass
class Outline:
    settings: dict[str, Any]
    lines: dict[str, int]  # where each setting stands
    sections: list[Section]  # the first has no heading

    def section(self, key: str) -> Section | None:
        return next((section for section in self.sections if section.key == key), None)


@dataclass
class Lesson:
    folder: Folder
    outline: Outline
    sources: dict[str, str]
    trees: dict[str, ast.Module]
    inputs: Data
    variants: list[Variant]  # here, and in `practices`, the prose is still Markdown
    practices: list[Practice]

    @property
    def id(self) -> str:
        return self.folder.id

    @property
    def vary(self) -> dict[str, str]:
        return dict(self.outline.settings["vary"])

    def blocks(self, *kinds: str) -> list[Block]:
        return [b for section in self.outline.sections for b in section.blocks if b.kind in kinds]


Piece = tuple[str, int]  # "prose", "variant" or "practice", and its index in the plan


@dataclass
class Compiled:
    plan: Plan
    sections: dict[str, tuple[str, list[Piece]]] = field(default_factory=dict)  # by key
    links: dict[str, int] = field(default_factory=dict)
    typed: list[tuple[int, str]] = field(default_factory=list)
    typed_by_hand: list[tuple[int, str]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

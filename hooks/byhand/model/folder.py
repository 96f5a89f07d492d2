"""A lesson's files, read once, so that what is hashed is what is run."""

import hashlib
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from byhand.model.problem import Problem, Refused


class Script(StrEnum):
    """The two scripts of a lesson, by file name."""

    NAIVE = "naive.py"
    LIBRARY = "library.py"


def normal(text: str) -> str:
    """One spelling for accents, which file systems and editors encode in two ways."""
    return unicodedata.normalize("NFC", text)


@dataclass
class Folder:
    """The content of each file of one lesson, by its path there."""

    id: str
    files: dict[str, bytes]

    @cached_property
    def digest(self) -> str:
        """Changes whenever a file or its name does."""
        hashes = [(name, hashlib.sha256(data).digest()) for name, data in self.files.items()]
        return hashlib.sha256(repr(hashes).encode()).hexdigest()

    @property
    def data_files(self) -> dict[str, bytes]:
        """All but the three files that every lesson has."""
        return {k: v for k, v in self.files.items() if k not in ("lesson.md", *Script)}

    def text(self, name: str) -> str:
        """A file's text, with one kind of line ending."""
        if name not in self.files:
            raise self.refuse(name, 1, f"the lesson has no {name}", f"Add {name} to its folder.")
        try:
            return "\n".join(self.files[name].decode("utf-8-sig").replace("\r\n", "\n").split("\r"))
        except UnicodeDecodeError as error:
            line = self.files[name].count(b"\n", 0, error.start) + 1
            raise self.refuse(name, line, "the file is not UTF-8", "Save it as UTF-8.") from None

    def problem(self, name: str, line: int, message: str, fix: str) -> Problem:
        """A problem in one of these files."""
        return Problem.of(self.id, name, line, message, fix)

    def refuse(self, name: str, line: int, message: str, fix: str) -> Refused:
        """The exception for a problem that stops all further work."""
        return Refused([self.problem(name, line, message, fix)])


def is_clutter(name: str) -> bool:
    """Whether a file or folder is an editor's or a tool's, and no part of a lesson."""
    return name.startswith((".", "#")) or name.endswith(("~", "__pycache__", ".swp", ".tmp"))

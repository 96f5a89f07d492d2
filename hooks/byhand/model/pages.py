"""The site's pages, as far as lessons care."""

from dataclasses import dataclass
from enum import StrEnum, auto


class MarkerKind(StrEnum):
    """The word after `:::` in a page."""

    LESSON = "lesson"
    DEMO = "demo"
    SOLVER = "solver"
    INDEX = "lessons"


class Index(StrEnum):
    """The lists that `::: lessons` can make of the whole course."""

    CONTENTS = auto()
    BOOKS = auto()
    CHECKS = auto()
    CALLS = auto()
    CHOOSER = auto()


@dataclass(frozen=True)
class Marker:
    """A line of a page that byhand expands."""

    line: int
    indent: str
    kind: MarkerKind
    name: str


@dataclass
class Page:
    """One Markdown file of the site."""

    path: str  # under the docs folder
    title: str
    markers: list[Marker]

    def has(self, index: Index) -> bool:
        """Whether it shows this list."""
        return any((m.kind, m.name) == (MarkerKind.INDEX, index) for m in self.markers)

    @property
    def lessons(self) -> list[str]:
        """The ids of the lessons that it shows whole."""
        return [marker.name for marker in self.markers if marker.kind is MarkerKind.LESSON]

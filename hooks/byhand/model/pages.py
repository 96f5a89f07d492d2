"""The site's pages, as far as lessons care."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Marker:
    line: int
    indent: str
    kind: str
    name: str


@dataclass
class Page:
    path: str  # under the docs folder
    title: str
    markers: list[Marker]

    @property
    def lessons(self) -> list[str]:
        return [marker.name for marker in self.markers if marker.kind == "lesson"]

"""A replay as the page's player takes it."""

from dataclasses import dataclass, field


@dataclass
class PlayerFile:
    """A script or a helper that the replay steps through."""

    name: str
    text: str


@dataclass
class PlayerStep:
    """One step. `detail` and the variables' values are HTML; the rest is text."""

    number: str
    depth: int
    file: int  # its position in the files
    line: int
    headline: str
    detail: str
    scope: int
    variables: dict[str, str | None]
    output: str


@dataclass
class Player:
    """Every step of one run, in order."""

    files: list[PlayerFile] = field(default_factory=list)
    steps: list[PlayerStep] = field(default_factory=list)

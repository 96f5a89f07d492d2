"""Everything that a filled passage can show, as data. Each view reads these and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from byhand.engine.trace.quantity import Quantity
from byhand.engine.working.boxes import Box, Sign
from byhand.engine.working.terms import Term
from byhand.model.numbers import Shown
from byhand.model.plan import Passage


class Relation(Enum):
    """The sign between two stages, or beside a value in an author's formula."""

    EQUAL = "="
    ABOUT = "≈"
    BECOMES = "←"


class StageKind(Enum):
    """How far along its line a stage is."""

    NAME = auto()
    FORMULA = auto()
    NUMBERS = auto()
    RESULT = auto()


@dataclass
class Stage:
    """One side of an equals sign."""

    kind: StageKind
    pieces: list[list[Box]]  # a line may break between two
    exact: bool = True
    term: Term | None = None
    relation: Relation | None = None  # to the stage before

    @property
    def boxes(self) -> list[Box]:
        """All that it shows, without the relation."""
        return [box for piece in self.pieces for box in piece]

    @property
    def signed(self) -> list[list[Box]]:
        """Its pieces, with the relation leading the first."""
        if self.relation is None:
            return self.pieces
        return [[Sign(self.relation.value), *self.pieces[0]], *self.pieces[1:]]


@dataclass
class Line:
    """One line of working, and the value that it finds."""

    stages: list[Stage]
    result: Quantity


@dataclass
class Omitted:
    """Stands for lines that are left out."""

    count: int


@dataclass
class Working:
    """Lines, one under another."""

    lines: list[Line | Omitted]


@dataclass
class Labelled:
    """One of some numbered steps: what it finds, and its working."""

    label: Node
    working: Working


@dataclass
class Steps:
    """Numbered steps."""

    steps: list[Labelled]


@dataclass
class Maths:
    """A formula within a sentence, a heading or a cell."""

    box: Box


@dataclass
class Displayed:
    """A formula, such as a matrix, on a line of its own."""

    box: Box


@dataclass
class Cell:
    """A value in a table."""

    quantity: Quantity
    content: Shown | Maths | str
    exact: bool = True


@dataclass
class Column:
    """A column of a table. A heading that is all maths has no words for a screen reader."""

    heading: Node
    cells: list[Cell]
    total: Cell | None = None
    adds_up: bool = True  # whether the total is just what the cells come to as shown
    wordless: bool = False


@dataclass
class Table:
    """Columns of equal length."""

    columns: list[Column]
    row_headings: bool = False  # the first column names the rows

    @property
    def size(self) -> int:
        """The number of rows, without the headings and the totals."""
        return len(self.columns[0].cells)

    @property
    def has_totals(self) -> bool:
        """Whether any column is added up."""
        return any(column.total for column in self.columns)

    @property
    def rounded(self) -> bool:
        """Whether any entry is not exact."""
        return any(c and not c.exact for one in self.columns for c in (*one.cells, one.total))


@dataclass
class Stated:
    """A value that the author's prose states, in words or within a formula."""

    quantity: Quantity
    content: Node


@dataclass
class Inset:
    """A box that fills a hole in an author's formula."""

    box: Box


@dataclass
class Code:
    """Python within a sentence."""

    text: str


@dataclass
class Paragraph:
    """A paragraph of the engine's own."""

    content: Node


@dataclass
class Indented:
    """The working inside a call or a pass."""

    content: Node


@dataclass
class Unavailable:
    """Stands for a value that this run cannot give."""


@dataclass
class Figure:
    """The place of a figure, which is drawn elsewhere."""

    slot: int
    caption: Node


@dataclass
class Filled:
    """A passage, with what goes in each of its holes."""

    passage: Passage
    holes: dict[int, Node] = field(default_factory=dict)


Exhibit = Working | Steps | Table | Displayed  # what an author's call can give
type _InASentence = str | Stated | Inset | Relation | Maths | Code | Unavailable
type Node = _InASentence | Exhibit | Paragraph | Indented | Figure | Filled | Sequence[Node]

"""Working and filled prose as plain text."""

import itertools
import re
import textwrap

from byhand.engine.views.folding import shown_rows
from byhand.engine.working.boxes import Box, Digits, Fenced, Sign, has_fraction
from byhand.engine.working.nodes import (
    Cell,
    Code,
    Column,
    Displayed,
    Figure,
    Filled,
    Indented,
    Inset,
    Labelled,
    Line,
    Maths,
    Node,
    Omitted,
    Paragraph,
    Relation,
    Stated,
    Steps,
    Table,
    Unavailable,
    Working,
)
from byhand.engine.working.spelling import spelled
from byhand.model.catalogue import say
from byhand.model.numbers import Shown
from byhand.model.plan import Passage, Template

_MARGIN = re.compile(r"(?:[> ]|- |\d+\. )+")
_EMPTY_LINES = re.compile(r"\n(?: *\n)+")


class TextView:
    """Writes nodes with no markup. A view for another kind of text changes a few methods."""

    line_break = "\n"

    def write(self, node: Node) -> str:
        """A node as paragraphs, each parted from the next by one empty line."""
        return _EMPTY_LINES.sub("\n\n", self.part(node)).strip()

    def part(self, node: Node) -> str:
        """A node as it stands within its neighbours. A block has empty lines round it."""
        match node:
            case str():
                return self.words(node)
            case Filled():
                return self._filled(node)
            case Stated():
                return self.part(node.content)
            case Inset():
                return self.inset(node.box)
            case Relation():
                return self.inset(Sign(node.value))
            case Maths():
                return self.maths(node.box)
            case Displayed():
                return _block(self.displayed(node.box))
            case Working():
                return _block(self.line_break.join(map(self.line, node.lines)))
            case Steps():
                return _block(
                    self.line_break.join(itertools.starmap(self._step, enumerate(node.steps, 1)))
                )
            case Table():
                return _block(self.table(node))
            case Code():
                return self.code(node.text)
            case Paragraph() | Indented():
                return _block(self.part(node.content))
            case Unavailable():
                return say("lesson.unavailable")
            case Figure():
                return self.figure(node)
            case _:
                return "".join(map(self.part, node))

    def _filled(self, filled: Filled) -> str:
        text, left_out = "", False
        for part in self.template(filled.passage):
            if isinstance(part, int):
                part = self.part(filled.holes[part])
                # A block within a list's item or a quotation stays within it.
                if "\n" in part and (margin := _MARGIN.match(text.rpartition("\n")[2])):
                    part = part.strip("\n") if text.endswith(margin[0]) else part
                    part = part.replace("\n", "\n" + re.sub(r"[^> ]", " ", margin[0]))
            # A sentence that is left out leaves the spaces that stood round it.
            text += part.lstrip(" ") if left_out and text[-1:] in " \n" else part
            left_out = not part or (left_out and part.isspace())
        return text

    def template(self, passage: Passage) -> Template:
        """The author's prose in this view."""
        return passage.text

    def words(self, text: str) -> str:
        """Text that must not be read as anything else."""
        return text

    def code(self, text: str) -> str:
        """Python within a sentence."""
        return text

    def maths(self, *boxes: Box) -> str:
        """A formula within a sentence."""
        return spelled(*boxes)

    def displayed(self, *boxes: Box) -> str:
        """A formula on a line of its own."""
        return spelled(*boxes)

    def inset(self, box: Box) -> str:
        """A value within an author's formula, where it may stand over a bar or under a root."""
        compound = has_fraction(box) or (isinstance(box, Digits) and box.shown.exponent)
        return f"({spelled(box)})" if compound and not isinstance(box, Fenced) else spelled(box)

    def figure(self, figure: Figure) -> str:
        """What can be said of a figure."""
        return _block(self.part(figure.caption))

    def line(self, line: Line | Omitted) -> str:
        """One line of working."""
        if isinstance(line, Omitted):
            return say("working.more-lines", count=line.count)
        return self.displayed(
            *(b for stage in line.stages for piece in stage.signed for b in piece)
        )

    def table(self, table: Table) -> str:
        """A table with its columns lined up."""
        rows = [[self.part(column.heading) for column in table.columns]]
        for n in shown_rows(table.size):
            cells = [self._cell(c.cells[n]) for c in table.columns] if isinstance(n, int) else [n]
            rows.append(cells + [""] * (len(table.columns) - len(cells)))
        if table.has_totals:
            rows.append([self._total(column) for column in table.columns])
            rows[-1][0] = f"{say('table.total')} {rows[-1][0]}".strip()
        return self.grid(rows) + (_block(say("table.rounded")) if table.rounded else "")

    def grid(self, rows: list[list[str]]) -> str:
        """Rows of cells, of which the first holds the headings."""
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join(
            "  ".join(map(str.ljust, row, widths, strict=True)).rstrip() for row in rows
        )

    def _cell(self, cell: Cell) -> str:
        return str(cell.content) if isinstance(cell.content, Shown) else self.part(cell.content)

    def _total(self, column: Column) -> str:
        return ("" if column.adds_up else "≈ ") + self._cell(column.total) if column.total else ""

    def _step(self, number: int, step: Labelled) -> str:
        body = textwrap.indent(self.part(step.working).strip(), " " * len(f"{number}. "))
        return f"{number}. {self.part(step.label)}{self.line_break}{body}"


class _SearchView(TextView):
    def table(self, table: Table) -> str:
        return ""  # a snippet of bare numbers tells nobody anything


def _block(text: str) -> str:
    return f"\n\n{text}\n\n"


def as_text(node: Node) -> str:
    """All of a node as plain text."""
    return TextView().write(node)


def as_search_text(node: Node) -> str:
    """What search should find of a node, on one line."""
    return " ".join(_SearchView().part(node).split())

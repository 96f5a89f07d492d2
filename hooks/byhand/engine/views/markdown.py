"""Working and filled prose as Markdown with LaTeX, as a notebook shows it."""

import re

from byhand.engine.views.latex import latex
from byhand.engine.views.text import TextView
from byhand.engine.working.boxes import Box, Sign
from byhand.engine.working.nodes import Figure, Node
from byhand.model.plan import Passage, Template

_SPACES = re.compile(r"[ \t\r\n]+")
_ESCAPES = {ord(mark): f"\\{mark}" for mark in "\\`*_[]<>|~#&"}
# A notebook looks for dollar signs both before and after it reads the Markdown.
_ESCAPES[ord("$")] = r"<span>\$</span>"


def markdown_words(text: str) -> str:
    """Text that Markdown and a notebook's maths will leave as it is."""
    return _SPACES.sub(" ", text).translate(_ESCAPES)


def markdown_code(text: str) -> str:
    """Code within a sentence or a cell."""
    return f"<code>{markdown_words(text)}</code>" if set(text) & set("`|$\n") else f"`{text}`"


def markdown_table(rows: list[list[str]]) -> str:
    """Rows of cells, of which the first holds the headings."""
    ruled = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    return "\n".join(f"| {' | '.join(row)} |" for row in ruled)


class _MarkdownView(TextView):
    line_break = "\n\n"

    def template(self, passage: Passage) -> Template:
        return passage.markdown

    def words(self, text: str) -> str:
        return markdown_words(text)

    def code(self, text: str) -> str:
        return markdown_code(text)

    def maths(self, *boxes: Box) -> str:
        return f"${latex(*boxes)}$"

    def displayed(self, *boxes: Box) -> str:
        return f"$${latex(*boxes)}$$"

    def inset(self, box: Box) -> str:
        return f" {latex(box)} " if isinstance(box, Sign) else f"{{{latex(box)}}}"

    def figure(self, figure: Figure) -> str:
        return ""  # its colours come from the site's styles

    def grid(self, rows: list[list[str]]) -> str:
        return markdown_table(rows)


def as_markdown(node: Node) -> str:
    """A node as Markdown, with its mathematics between dollar signs."""
    return _MarkdownView().write(node)

"""Code and data, prepared for the page."""

import ast
import builtins
import difflib
import io
import keyword
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import NamedTuple

from byhand.engine.views.markup import Html

_KINDS = {"COMMENT": "c", "STRING": "s", "FSTRING_START": "s", "FSTRING_END": "s", "NUMBER": "n"}
_WORDS = dict.fromkeys(dir(builtins), "f") | dict.fromkeys(keyword.kwlist, "k")


@lru_cache(maxsize=16)  # many lessons show the same helper
def _coloured(source: str) -> list[str]:
    """Each line as HTML. Python's own tokenizer is several times quicker than a highlighter."""
    lines = source.rstrip("\n").split("\n")
    marks: list[list[tuple[int, int, str]]] = [[] for _ in lines]
    after_dot = False
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        word = _WORDS.get(token.string) if token.type == tokenize.NAME and not after_dot else None
        after_dot = token.string == "."
        if style := word or _KINDS.get(tokenize.tok_name[token.type]):
            (first, start), (last, end) = token.start, token.end
            for row in range(first, last + 1):
                stop = end if row == last else len(lines[row - 1])
                marks[row - 1].append((start if row == first else 0, stop, style))
    coloured = []
    for line, spans in zip(lines, marks, strict=True):
        html, position = "", 0
        for start, stop, style in spans:
            html += escape(line[position:start])
            html += f'<i class="bh-{style}">{escape(line[start:stop])}</i>'
            position = stop
        coloured.append(html + escape(line[position:]))
    return coloured


@dataclass
class Listing:
    """A Python file to show."""

    name: str
    source: str

    @property
    def coloured(self) -> Html:
        """Its lines, with their words coloured."""
        return Html("".join(f"<span>{line}\n</span>" for line in _coloured(self.source)))

    @property
    def is_only_a_docstring(self) -> bool:
        """Whether there is nothing in it to run."""
        body = ast.parse(self.source).body
        return all(isinstance(s, ast.Expr) and isinstance(s.value, ast.Constant) for s in body)


class Preview(NamedTuple):
    """The start of a data file."""

    name: str
    start: str
    cut: bool


def previews(files: dict[str, bytes]) -> Iterator[Preview]:
    """The start of each of these files that holds text."""
    for name, content in files.items():
        if name.endswith((".csv", ".tsv", ".txt", ".json")):
            text = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
            start = "\n".join(text[:4000].split("\n")[:40])
            yield Preview(name, start, bool(text[len(start) :].strip()))


class ChangedLine(NamedTuple):
    """A line that a variant adds or removes."""

    added: bool
    code: str


def changed_lines(before: str, after: str) -> list[ChangedLine]:
    """How two versions of a script differ, less comments and indents."""
    lines = list(difflib.unified_diff(before.split("\n"), after.split("\n"), n=0, lineterm=""))[2:]
    return [
        ChangedLine(line[0] == "+", line[1:].partition("  # ")[0].strip())
        for line in lines
        if line[0] in "+-" and line[1:].strip()
    ]

"""Slips of the pen that Markdown or LaTeX would take in silence, and publish as something else."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple


class Typo(NamedTuple):
    """The text at fault, the cause and the fix."""

    text: str
    cause: str
    fix: str


_SPACES = "Write {{ name }}, with a space inside both ends."
_CLAIM = "Write [sentence]{here: condition}, or always: or if:."
_ONE_BRACE = r"(?<!\{)\{ ?(\w\w+|\w(?=:))(?:(\([^{}]*\))|:[^{} ]*\d[a-z%])? ?\}(?!\})"
_IN_PROSE = [
    (r"\{\{.{0,30}?\}\}|\{\{|\{ [^{}]{1,30} \}\}", "is not closed properly", _SPACES),
    (r"\\[(\[]", "is never closed", r"End \( with \), and \[ with \]."),
    (r"\] *\{(?:[^{}]*\}| *\w+ *:[^\n]{0,30})", "is not a claim", _CLAIM),
    (r"\$(?=\S)[^$\n]*[\\^_][^$\n]*(?<=\S)\$", "is not read as maths", r"Put it in \( \)."),
    (r"(?i)\] *[(\[] *(?:here|always|if) *:[^)\]]*[)\]]?", "is not a claim", _CLAIM),
    (r"(?i)(?<![\] ]) *\{ *(?:here|always|if) *:[^{}]*\}?", "is not a claim", _CLAIM),
    (r"(?m)^ *\[\^[^\] ]+\]:", "is a footnote, which a lesson cannot have", "Put it in brackets."),
    (
        r"(?im)^[ >]*:{2,} *(?:mistake|convention|practice|question|figure|let|if|conclusion)\b",
        "is not a block",
        "Start its line with three colons, with no indent.",
    ),
    (r"""<a [^>]*href *= *(?:'lesson:|lesson:)""", "is not read as a link", "Use double quotes."),
    (r"(?im)^ *(?:\*\*|__)(?:by hand|honesty)\W*$", "is not a section", "Begin it with ##."),
    (r"(?im)^(?:by hand|honesty) *\n[-=]+ *$", "is not a section", "Begin it with ##."),
    (r"(?im)^(?:#|###+) *(?:by hand|honesty) *$", "is not a section", "Begin it with ##."),
]


def in_prose(text: str, names: Collection[str]) -> Iterator[Typo]:
    """Typos in text that has had its code, maths, values and claims taken out."""
    for pattern, cause, fix in _IN_PROSE:
        if match := re.search(pattern, text):
            yield Typo(match[0], f"{match[0].strip()} {cause}", fix)
    # A one-letter name in braces is more likely a set.
    for match in re.finditer(_ONE_BRACE, text):
        if match[1] in names or (match[2] and set(re.findall(r"\w\w+", match[2])) & set(names)):
            yield Typo(match[0], f"{match[0]} would show the name and not the value", _SPACES)


def in_title(text: str) -> Iterator[Typo]:
    """A value or maths where only plain text can go."""
    if match := re.search(r"\{\{ .*? \}\}|\\\(.*?\\\)", text):
        yield Typo(
            match[0], f"{match[0]} would show as typed: this is plain text", "Put it in words."
        )


def in_maths(latex: str, names: Collection[str]) -> Iterator[Typo]:
    """Typos in LaTeX that has had its values taken out. `names` are naive.py's variables."""
    if re.search(r"(?<!\\)%", latex):
        yield Typo("%", "% in maths hides the rest of its line", r"Write \% for per cent.")
    for match in re.finditer(r"([\w}^]?)(\{\{ ?(\w+) ?\}\})", latex):
        argument = match[1] and len(match[3]) == 1  # as in \frac{1}{{n}}, which is plain LaTeX
        if match[3] in names and not argument:
            yield Typo(match[2], f"{match[2]} would show the name and not the value", _SPACES)

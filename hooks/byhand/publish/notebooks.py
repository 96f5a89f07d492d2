"""A lesson as a Jupyter notebook: its prose and working, with the two scripts to run."""

import json
from typing import Any

from byhand.engine.views.markdown import markdown_words
from byhand.model.catalogue import say
from byhand.model.compiled import Compiled, PieceKind
from byhand.model.folder import Script
from byhand.model.lesson import Lesson, SectionId
from byhand.model.solution import Part, Solution

_SCRIPTS = {SectionId.PLAIN_PYTHON: Script.NAIVE, SectionId.LIBRARY: Script.LIBRARY}
_SAVE = """\
import os
import sys
from pathlib import Path

files = {{
{entries}}}
_lessons = globals().get("_lessons", Path("lessons").resolve())
for name, content in files.items():
    if not (_lessons / name).exists():
        (_lessons / name).parent.mkdir(parents=True, exist_ok=True)
        (_lessons / name).write_bytes(content)
(_lessons / {id!r}).mkdir(parents=True, exist_ok=True)
os.chdir(_lessons / {id!r})
sys.path[:0] = [os.getcwd(), str(_lessons)]"""


def notebook(
    lesson: Lesson, compiled: Compiled, solution: Solution, files: dict[str, bytes]
) -> bytes:
    """The notebook's file. `files` are what the scripts need, by path under lessons/."""
    cells = []
    for section in (one for one in compiled.sections if one.id is not SectionId.OTHER):
        if section.id is SectionId.OPENING:
            heading = f"# {markdown_words(lesson.front.title)}"
        else:
            heading = f"## {say(f'section.{section.id}')}"
        prose = [
            solution.parts[Part.PROSE.numbered(piece.position)].markdown
            for piece in section.pieces
            if piece.kind is PieceKind.PROSE
        ]
        cells.append(_words("\n\n".join([heading, *prose])))
        if section.id is SectionId.PLAIN_PYTHON and files:
            entries = "".join(f"    {name!r}: {content!r},\n" for name, content in files.items())
            cells += [
                _words(say("notebook.files")),
                _code(_SAVE.format(entries=entries, id=lesson.id)),
            ]
        if section.id in _SCRIPTS:
            cells.append(_code(lesson.sources[_SCRIPTS[section.id]].rstrip()))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    whole = {
        "cells": [{"id": f"cell-{n}", "metadata": {}} | cell for n, cell in enumerate(cells)],
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(whole, indent=1).encode()


def _words(source: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "source": source}


def _code(source: str) -> dict[str, Any]:
    return {"cell_type": "code", "source": source, "outputs": [], "execution_count": None}

"""A lesson to take away: as scripts, as a notebook, and as the bundle that the browser runs."""

import base64
import io
import json
import zipfile

from byhand.model.folder import Script
from byhand.model.lesson import Lesson
from byhand.model.plan import Plan
from byhand.model.records import to_json
from byhand.model.solution import Solution


def archive(files: dict[str, bytes]) -> bytes:
    """A zip file that is the same, byte for byte, whenever it is made."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            zipped.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def downloads(
    lesson: Lesson, plan: Plan, solution: Solution, shared: dict[str, bytes], honesty: str
) -> dict[str, bytes]:
    """`shared` holds the files elsewhere under lessons/ that the scripts used."""
    own = lesson.folder.data_files
    scripts = {name.value: source.encode() for name, source in lesson.sources.items()}
    # Helpers go beside the scripts, where Python looks. Data also keeps its place, for ../ paths.
    files = {f"{lesson.id}/{name}": content for name, content in (shared | own | scripts).items()}
    files |= {name: content for name, content in shared.items() if not name.endswith(".py")}
    needed = shared | {f"{lesson.id}/{name}": content for name, content in own.items()}
    bundle = {
        "plan": plan,
        "files": {name: base64.b64encode(content).decode() for name, content in needed.items()},
        "player": solution.player,
        "figures": solution.figures,
    }
    return {
        "zip": archive(files),
        "ipynb": _notebook(lesson, shared | own, honesty),
        "json": to_json(bundle).encode(errors="replace"),
    }


def _notebook(lesson: Lesson, files: dict[str, bytes], honesty: str) -> bytes:
    cells = [("markdown", f"# {lesson.front.title}")]
    if files:
        entries = "".join(f"    {name!r}: {content!r},\n" for name, content in files.items())
        setup = (
            f"from pathlib import Path\n\nfiles = {{\n{entries}}}\n"
            "for name, content in files.items():\n"
            "    if not Path(name).exists():\n"
            "        Path(name).parent.mkdir(parents=True, exist_ok=True)\n"
            "        Path(name).write_bytes(content)"
        )
        cells += [("markdown", "First, save the files that the scripts use."), ("code", setup)]
    for heading, name in (("In plain Python", "naive.py"), ("With the library", "library.py")):
        cells += [("markdown", f"## {heading}"), ("code", lesson.sources[Script(name)].rstrip())]
    cells.append(("markdown", f"## Honesty\n\n{honesty}"))
    unrun = {"outputs": list[object](), "execution_count": None}
    notebook = {
        "cells": [
            {"cell_type": kind, "id": f"cell-{n}", "metadata": {}, "source": source}
            | (unrun if kind == "code" else {})
            for n, (kind, source) in enumerate(cells)
        ],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
        },
        **{"nbformat": 4, "nbformat_minor": 5},
    }
    return json.dumps(notebook, indent=1).encode()

"""The site's pages, and the markers in them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from byhand.load.fences import outside_fences
from byhand.model.folder import normal
from byhand.model.pages import Marker, MarkerKind, Page

_MARKER = re.compile(
    r"(\s*(?:> ?)*):::[ \t]*(lesson|lessons|demo|solver)(?:[ \t]+(.*?))?\s*", re.IGNORECASE
)
_CONTAINER = re.compile(r"\s*(!!!|\?\?\?|===|[-*+:] |\d+[.)] |<)")


def markers(lines: list[str]) -> Iterator[Marker]:
    """Each marker that is not in code, whether fenced or indented."""
    if not any(":::" in line for line in lines):
        return
    for number, (line, prose) in enumerate(outside_fences(lines), 1):
        if prose and (match := _MARKER.fullmatch(line.lstrip("\ufeff"))):
            depth = _depth(line)
            outer = (
                above
                for above in lines[number - 1 :: -1]
                if above.strip() and _depth(above) < depth - 2
            )
            if depth < 4 or _CONTAINER.match(next(outer, "")):
                name = normal(match[3] or "").rstrip("/")
                yield Marker(number, match[1], MarkerKind(match[2].lower()), name)


def _depth(line: str) -> int:
    line = line.expandtabs(4)
    return len(line) - len(line.lstrip())


def read_pages(docs: Path, nav: Any) -> list[Page]:
    """The pages in the order of the navigation, then any others by name."""
    pages = []
    for folder, children, names in os.walk(docs, followlinks=True):
        children[:] = [child for child in children if not child.startswith(".")]
        for file in (
            Path(folder, n) for n in names if n.endswith((".md", ".markdown")) and n[0] != "."
        ):
            lines = file.read_text(encoding="utf-8-sig", errors="replace").split("\n")
            title = next((line[2:].strip() for line in lines if line.startswith("# ")), file.stem)
            pages.append(Page(file.relative_to(docs).as_posix(), title, list(markers(lines))))
    order = {path: position for position, path in enumerate(_strings(nav))}
    return sorted(pages, key=lambda page: (order.get(page.path, len(order)), page.path))


def _strings(nav: Any) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, list | dict):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from _strings(item)

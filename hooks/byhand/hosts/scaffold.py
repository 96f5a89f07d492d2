"""`byhand init` and `byhand new`. Neither overwrites anything."""

import json
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from byhand import __version__
from byhand.hosts.project import BadUsage
from byhand.model.folder import is_clutter
from byhand.package import PACKAGE

_STARTER = PACKAGE / "starter"


def _starter(part: str) -> dict[str, str]:
    """The starter's files. Dot files are stored as dot-name, so that packaging keeps them."""
    folder = _STARTER / part
    files = [f for f in sorted(folder.rglob("*")) if f.is_file() and f.suffix != ".pyc"]
    return {
        f.relative_to(folder).as_posix().replace("dot-", "."): f.read_text("utf-8") for f in files
    }


def _lesson(lesson_id: str) -> dict[str, str]:
    title = re.sub(r"[-_]+", " ", lesson_id.rpartition("/")[2]).capitalize()
    return {
        f"lessons/{lesson_id}/{name}": text.replace("TITLE", json.dumps(title, ensure_ascii=False))
        for name, text in _starter("lesson").items()
    }


def _write(base: Path, files: dict[str, str]) -> None:
    if taken := [name for name in files if (base / name).exists()]:
        raise BadUsage(f"nothing was written, because these exist already: {', '.join(taken)}")
    for name, text in files.items():
        (base / name).parent.mkdir(parents=True, exist_ok=True)
        with (base / name).open("x", encoding="utf-8") as file:
            file.write(text)


def _requirement() -> str:
    """Where this copy of byhand came from, so that CI installs the same one and no namesake."""
    origin = json.loads(metadata.distribution("byhand").read_text("direct_url.json") or "{}")
    if not origin:
        return f"byhand[material]=={__version__}"
    url = urlsplit(origin["url"])
    address = (
        url.geturl()
        if url.scheme == "ssh"
        else url._replace(netloc=url.netloc.rpartition("@")[2]).geturl()
    )
    if vcs := origin.get("vcs_info"):
        address = f"{vcs['vcs']}+{address}@{vcs['commit_id']}"
    return f"byhand[material] @ {address}"


def init(folder: Path) -> str:
    """Make a site with one lesson, and give what to tell the author."""
    name, requirement = json.dumps(folder.resolve().name, ensure_ascii=False), _requirement()
    files = {
        path: text.replace("SITE_NAME", name).replace("REQUIREMENT", requirement)
        for path, text in _starter("site").items()
    }
    _write(folder, files | _lesson("geometric-mean"))
    message = f"Made a site in {folder}. To see it, go there and run: mkdocs serve"
    if "file:" in requirement:
        message += (
            "\nBefore you publish, point requirements.txt at a copy of byhand that CI can reach."
        )
    return message


def new(base: Path, lesson_id: str) -> str:
    """Start a lesson, and give what to tell the author."""
    lesson_id = lesson_id.replace("\\", "/").removeprefix("lessons/").removesuffix("/")
    if not all(
        re.fullmatch(r"\w([\w .-]*\w)?", part) and not is_clutter(part)
        for part in lesson_id.split("/")
    ):
        raise BadUsage(
            f"{lesson_id!r} is not an id. Use a path under lessons/, such as calculus/area"
        )
    _write(base, _lesson(lesson_id))
    return f"Started lessons/{lesson_id}. Add this line to a page:\n\n::: lesson {lesson_id}"

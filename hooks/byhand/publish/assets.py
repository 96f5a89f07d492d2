"""Write the files that lesson pages load."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from byhand.model.catalogue import WORDS
from byhand.model.records import to_json
from byhand.model.report import Report
from byhand.model.typed_numbers import SPELLINGS, WRAPPING
from byhand.package import PACKAGE
from byhand.publish.archives import archive

PYODIDE = "314.0.8"
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def write_shared(folder: Path, base: Path) -> None:
    """Write what all lessons use: styles, scripts, the engine and any local Pyodide."""
    shutil.copytree(PACKAGE / "static", folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    local = base / "node_modules" / "pyodide"
    manifest = local / "package.json"
    if manifest.exists() and json.loads(manifest.read_bytes())["version"] == PYODIDE:
        address = "pyodide/"
        (folder / address).mkdir(exist_ok=True)
        for name in _PYODIDE_FILES:
            shutil.copyfile(local / name, folder / address / name)
    else:
        address = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
    (folder / "settings.js").write_text(_settings_module(address), "utf-8")
    (folder / "engine.zip").write_bytes(engine_archive())


def _settings_module(pyodide: str) -> str:
    """What the page's scripts take from Python: an address, their words and the number grammar."""
    wrapping, *spellings = (f"^{p.replace('(?P<', '(?<')}$" for p in (WRAPPING, *SPELLINGS))
    exports = {
        "pyodide": pyodide,
        "words": {key: words for key, words in WORDS.items() if key.startswith("browser.")},
        "grammar": {"wrapping": wrapping, "spellings": spellings},
    }
    return "".join(f"export const {name} = {to_json(value)};\n" for name, value in exports.items())


def engine_archive() -> bytes:
    """The parts of byhand that the reader's browser runs."""
    found = [file for part in ("model", "engine") for file in (PACKAGE / part).rglob("*.*")]
    kept = [PACKAGE / "__init__.py", *(file for file in found if file.suffix != ".pyc")]
    return archive(
        {file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes() for file in kept}
    )


def write_lessons(folder: Path, reports: Iterable[Report]) -> None:
    """Write each lesson's downloads."""
    made = set()
    for report in reports:
        for suffix, content in report.downloads.items():
            file = folder / "lessons" / f"{report.id}.{suffix}"
            if file.parent not in made:
                file.parent.mkdir(parents=True, exist_ok=True)
                made.add(file.parent)
            file.write_bytes(content)

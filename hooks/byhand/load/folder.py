"""Find lessons, and read their files."""

import os
from pathlib import Path

from byhand.model.folder import Folder, is_clutter, normal

MOST_BYTES = 20_000_000


def _is_ours(parent: str, name: str) -> bool:
    """Whether a folder can be part of a lesson. One of installed packages is not."""
    installed = name == "node_modules" or os.path.exists(os.path.join(parent, name, "pyvenv.cfg"))
    return not (is_clutter(name) or installed)


def find_lessons(root: Path) -> dict[str, Path]:
    """The folder of each lesson under `root`, by id."""
    found = {}
    for folder, children, names in os.walk(root, followlinks=True):
        children[:] = [child for child in children if _is_ours(folder, child)]
        if "lesson.md" in map(str.lower, names) or "naive.py" in names:
            found[normal(folder[len(str(root)) + 1 :].replace(os.sep, "/"))] = Path(folder)
    found.pop("", None)
    return dict(sorted(found.items()))


def read_folder(lesson_id: str, path: Path) -> Folder:
    """A lesson's files, less clutter and any lesson inside it."""
    folder, room = Folder(lesson_id, {}), MOST_BYTES
    for parent, children, names in os.walk(path):
        inside = parent[len(str(path)) + 1 :].replace(os.sep, "/")
        children[:] = sorted(child for child in children if _is_ours(parent, child))
        if inside and "lesson.md" in names:
            children.clear()
            continue
        for name in sorted(name for name in names if not is_clutter(name)):
            relative = f"{inside}/{name}".lstrip("/")
            try:
                with open(os.path.join(parent, name), "rb") as file:
                    room -= os.fstat(file.fileno()).st_size
                    folder.files[relative] = file.read() if room >= 0 else b""
            except OSError as error:
                cause = f"the file cannot be read: {error.strerror}"
                raise folder.refuse(relative, 1, cause, "Restore or remove it.") from None
            if room < 0:
                cause = f"the lesson's files come to more than {MOST_BYTES // 10**6} MB"
                raise folder.refuse(relative, 1, cause, "Keep a smaller sample of the data.")
    return folder

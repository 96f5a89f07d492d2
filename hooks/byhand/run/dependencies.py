"""What a run saw of the files outside its lesson's folder, and whether that still holds."""

import hashlib
import os
from enum import StrEnum, auto
from pathlib import Path

from byhand.model.folder import is_clutter
from byhand.package import digest


class Look(StrEnum):
    """How much of a path a run saw."""

    EXISTENCE = auto()
    LISTING = auto()
    CONTENT = auto()

    def of(self, path: Path) -> str:
        """The key under which such a look is kept."""
        return f"{self} {path}"


def state_of(key: str) -> str:
    """What the same look would see now, in brief. Empty if there is nothing there."""
    look, _, path = key.partition(" ")
    try:
        match Look(look):
            case Look.EXISTENCE:
                return "folder" if os.path.isdir(path) else f"{os.path.getsize(path)} bytes"
            case Look.LISTING:
                return digest(sorted(name for name in os.listdir(path) if not is_clutter(name)))
            case Look.CONTENT:
                with open(path, "rb") as file:
                    return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError, ValueError:
        return ""


def is_fresh(read: dict[str, str]) -> bool:
    """Whether a run would see again all that it saw."""
    return all(state_of(key) == known for key, known in read.items())

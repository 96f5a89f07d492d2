"""Work kept between builds. An entry that is damaged or out of date is simply done again."""

import contextlib
import os
import pickle
import tempfile
import zlib
from pathlib import Path
from typing import Any

from byhand.package import digest


class Cache:
    """One file for each slot, so the cache grows with the course and not with its edits."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, slot: str, key: str) -> Any:
        """What the slot holds, if it was put there under this key."""
        try:
            stored = (self.folder / digest(slot)[:32]).read_bytes()
        except OSError:
            return None
        body = stored[72:]
        return pickle.loads(body) if stored[:72] == _header(key, body) else None

    def put(self, slot: str, key: str, value: object) -> None:
        """Replace what the slot holds, in one step."""
        body = pickle.dumps(value)
        with contextlib.suppress(OSError):  # a build without a cache is slower, but right
            if not self.folder.exists():
                self.folder.mkdir(parents=True, exist_ok=True)
                (self.folder / ".gitignore").write_text("*\n")
            with tempfile.NamedTemporaryFile(dir=self.folder, delete=False) as file:
                file.write(_header(key, body) + body)
            os.replace(file.name, self.folder / digest(slot)[:32])


def _header(key: str, body: bytes) -> bytes:
    return f"{key}{zlib.crc32(body):08x}".encode()

"""This installation of byhand, and digests that say when it or anything else has changed."""

import hashlib
import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent


def digest(*parts: object) -> str:
    """A short text that stands for these values."""
    return hashlib.sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()


def engine_digest() -> str:
    """Changes whenever byhand's code, templates or words do."""
    found = [
        os.path.join(folder, name)
        for folder, _, names in os.walk(PACKAGE)
        for name in names
        if name.endswith((".py", ".html", ".json"))
    ]
    return digest([Path(file).read_bytes() for file in sorted(found)])


def installed() -> list[str]:
    """Python's version and search path, and every installed distribution with its version."""
    names = [name for path in sys.path if os.path.isdir(path) for name in os.listdir(path)]
    return [
        sys.version,
        os.environ.get("PYTHONPATH", ""),
        *sorted({n for n in names if n.endswith((".dist-info", ".egg-info"))}),
    ]

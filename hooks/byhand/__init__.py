"""Verified lessons that work one method by hand, in plain Python and with a library."""

from typing import Any

__version__ = "0.1.0"


def makeExtension(**settings: Any) -> Any:
    """Python-Markdown's way in. The import waits, so that other uses do not pay for it."""
    from byhand.hosts.extension import LessonExtension

    return LessonExtension(**settings)

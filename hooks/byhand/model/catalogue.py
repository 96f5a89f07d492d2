"""Every word of the reader's interface comes from here, by key."""

import json
from pathlib import Path
from string import Formatter
from typing import Any

WORDS: dict[str, Any] = json.loads((Path(__file__).parent / "words" / "en.json").read_bytes())


def _pattern(key: str, count: object) -> str:
    entry = WORDS[key]
    return entry if isinstance(entry, str) else str(entry["one" if count == 1 else "other"])


def say(key: str, **values: object) -> str:
    """The words for `key` with these values in their places. A `count` chooses the plural."""
    return _pattern(key, values.get("count")).format_map(values)


def phrase(key: str, **values: Any) -> list[Any]:
    """As `say`, but in pieces, so that a value may be a link, some code or a formula."""
    pieces = []
    for words, name, style, _ in Formatter().parse(_pattern(key, values.get("count"))):
        value = values[name] if name else ""
        pieces += [words, format(value, style or "") if isinstance(value, int) else value]
    return [piece for piece in pieces if piece]

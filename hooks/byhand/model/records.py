"""Typed records to JSON and back, for the trip to the browser."""

import json
from collections.abc import Callable
from dataclasses import is_dataclass, replace
from enum import Enum
from functools import cache
from typing import Any, TypeAliasType, get_args, get_origin, get_type_hints

from byhand.model.plan import Passage, Symbol
from byhand.model.styles import Style

_hints = cache(get_type_hints)


def to_json(value: object) -> str:
    """Compact JSON of anything made of dataclasses, enumerations and plain values."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_fields)


def _fields(record: object) -> dict[str, Any]:
    if isinstance(record, Passage):  # the browser makes no notebook
        return {"html": record.html, "text": record.text}
    if isinstance(record, Style | Symbol):  # most of whose fields are as usual
        return {k: v for k, v in vars(record).items() if v not in ([], (), None)}
    return vars(record)


def from_json(kind: Any, value: Any) -> Any:
    """The record of type `kind` that parsed JSON stands for."""
    kind = kind.__value__ if isinstance(kind, TypeAliasType) else kind
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is list:
        return [from_json(arguments[0], item) for item in value]
    if origin is dict:
        return {key: from_json(arguments[1], item) for key, item in value.items()}
    if isinstance(kind, type) and is_dataclass(kind):
        hints = _hints(kind)
        return kind(**{name: from_json(hints[name], item) for name, item in value.items()})
    return kind(value) if isinstance(kind, type) and issubclass(kind, Enum) else value


def map_text(value: Any, change: Callable[[str], str]) -> Any:
    """A copy of a record in which each plain text has been changed."""
    if isinstance(value, str):
        return value if isinstance(value, Enum) else type(value)(change(value))
    if isinstance(value, list):
        return [map_text(item, change) for item in value]
    if isinstance(value, dict):
        return {key: map_text(item, change) for key, item in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **map_text(vars(value), change))
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return type(value)(*map_text(list(value), change))
    return value

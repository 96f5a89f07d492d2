"""Show recorded values as Python holds them, for the replay. Long ones fold."""

import types
from itertools import islice
from typing import Any

from byhand.engine.trace.snapshots import MISSING, Attribute, Folded, Place, Thing
from byhand.model.catalogue import say
from byhand.model.numbers import shown

MOST_ITEMS = 12


def is_data(value: Any) -> bool:
    """Whether a variable is worth showing: not a function, a class or a module."""
    return not (callable(value) or isinstance(value, types.ModuleType))


def is_matrix(value: Any) -> bool:
    """Whether this is a list of rows of one length."""
    return (
        isinstance(value, list)
        and len(value) > 1
        and all(isinstance(row, list) and len(row) == len(value[0]) > 0 for row in value)
        and not any(isinstance(cell, list | dict | tuple) for cell in value[0])
    )


def raw(value: Any, most: int = MOST_ITEMS) -> str:
    """A value as Python would print it, with at most this many items."""
    if type(value) is float:
        return repr(value)
    if type(value) is int:
        return repr(value) if value.bit_length() < 200 else say("value.about", number=shown(value))
    if isinstance(value, str | bytes):
        extra = len(value) - 80
        rest = say("value.more-characters", count=extra)
        return f"{value[:80]!r} {rest}" if extra > 20 else repr(value)
    inner = max(2, most // 2) if most > 2 else 0
    if isinstance(value, Thing):
        fields = [f"{k}={raw(v, inner)}" for k, v in islice(value.fields_.items(), most)]
        return f"{value.type_name_}({listed(fields, len(value.fields_))})"
    if isinstance(value, Folded):
        items = listed([raw(item, inner) for item in value.head], value.size) or "…"
        return f"[{items}]" if value.type_name == list.__name__ else f"{value.type_name}({items})"
    if isinstance(value, dict):
        pairs = [f"{raw(k)}: {raw(v, inner)}" for k, v in islice(value.items(), most)]
        return f"{{{listed(pairs, len(value))}}}"
    if isinstance(value, set | frozenset):
        members = [raw(item, inner) for item in in_order(value)[:most]]
        return f"{{{listed(members, len(value))}}}" if value else "set()"
    if isinstance(value, list | tuple):
        items = listed([raw(item, inner) for item in value[:most]], len(value))
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    if value is MISSING:
        return say("value.missing")
    return repr(value) if is_data(value) else str(getattr(value, "__name__", say("value.function")))


def in_order(members: Any) -> list[Any]:
    """A set's members in an order that does not depend on hashing."""
    return sorted(members, key=lambda m: (0, m) if isinstance(m, int | float) else (1, raw(m)))


def listed(items: list[str], size: int, comma: str = ", ") -> str:
    """The first items of something longer, then how many are left."""
    left = size - len(items)
    return comma.join([*items, say("value.more", count=left)] if left > 0 else items)


def label(name: str, place: Place) -> str:
    """How Python names a place in a variable, such as `m[0].w`."""
    return name + "".join(f".{k}" if isinstance(k, Attribute) else f"[{raw(k)}]" for k in place)

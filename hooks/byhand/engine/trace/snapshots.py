"""Copies of a script's values that later steps cannot change, made without running its code."""

import datetime
import types
from collections import Counter, deque
from collections.abc import Iterator, KeysView, ValuesView
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from itertools import chain, islice
from typing import Any

from byhand.model.pencil import Given, Pencil, Rounded

MOST_CELLS = 2000
MISSING: Any = type("Missing", (), {})()
UNCHANGING = frozenset(
    {int, float, complex, bool, str, bytes, range, type(None), Fraction, Decimal}
    | {Pencil, Given, Rounded}
    | {datetime.date, datetime.datetime, datetime.time, datetime.timedelta}
    | {type, types.FunctionType, types.BuiltinFunctionType, types.ModuleType}
)
_FUNCTION_MAKERS = ("builtins", "functools", "operator")
_SEQUENCES: tuple[type, ...] = (list, tuple, deque, KeysView, ValuesView, type({}.items()))


@dataclass
class Thing:
    """An object: its class's name and its attributes."""

    type_name_: str
    fields_: dict[str, Any]

    def __getattr__(self, name: str) -> Any:
        try:
            return vars(self)["fields_"][name]
        except KeyError:
            raise AttributeError(name) from None


@dataclass
class Folded:
    """A container too large to copy at every step: its size and its first items."""

    type_name: str
    size: int
    head: list[Any]


class Attribute(str):
    """A step in a path that is written `.name`, not `['name']`."""

    __slots__ = ()


type Place = tuple[Any, ...]


def freeze(value: Any, room: int = MOST_CELLS, depth: int = 0) -> Any:
    """A copy of a value as it is now. Past `room` items, only its size and start are kept."""
    kind = type(value)
    if kind in UNCHANGING:
        return value
    if depth > 8:
        return Folded(kind.__name__, 0, [])
    if kind is list or isinstance(value, (*_SEQUENCES, dict, set, frozenset)):
        return _freeze_container(value, room, depth + 1)
    if isinstance(value, type | Enum) or (callable(value) and kind.__module__ in _FUNCTION_MAKERS):
        return value
    if isinstance(value, BaseException):
        return Thing(kind.__name__, {"args": freeze(value.args, room, depth + 1)})
    fields = {}
    if kind.__module__ != "builtins" and not isinstance(value, Iterator):
        slots = [s for s in vars(kind).values() if isinstance(s, types.MemberDescriptorType)]
        for slot in slots:
            try:
                fields[slot.__name__] = slot.__get__(value)
            except AttributeError:
                continue
        fields |= vars(value) if kind.__dictoffset__ else {}
    share = room // max(1, len(fields) // 2)
    public = {k: freeze(v, share, depth + 1) for k, v in fields.items() if not k.startswith("_")}
    return Thing(kind.__name__, public)


def _freeze_container(value: Any, room: int, depth: int) -> Any:
    size, keyed = len(value), isinstance(value, dict | set | frozenset)
    # Copying the start of every row of a large matrix, at every step, would take as long as all.
    wide = (
        type(value) is list and size > 6 and type(value[0]) is list and size * len(value[0]) > room
    )
    if wide or size > max(room, 4 if room else 0) or (keyed and not _plain_keys(value)):
        head = [] if keyed else [freeze(item, min(room, 8), depth) for item in islice(value, 6)]
        return Folded(type(value).__name__, size, head if room else [])
    if keyed and not isinstance(value, dict):
        return set(value)
    items = list(value.values() if keyed else value)
    kinds = set(map(type, items))
    if UNCHANGING.issuperset(kinds):
        if type(value) in (dict, Counter):
            return value.copy()
    elif kinds in ({tuple}, {list}) and _are_plain_rows(items, room):
        items = list(map(kinds.pop(), items))  # far quicker than a call for each
    else:
        items = [freeze(item, room // size, depth) for item in items]
    if keyed:
        pairs = dict(zip(value, items, strict=True))
        return Counter(pairs) if isinstance(value, Counter) else pairs
    if isinstance(value, tuple):
        return tuple.__new__(type(value) if hasattr(value, "_fields") else tuple, items)
    return items


def _are_plain_rows(rows: list[Any], room: int) -> bool:
    few = sum(map(len, rows)) <= max(room, 4 * len(rows))
    return few and UNCHANGING.issuperset(map(type, chain.from_iterable(rows)))


def _plain_keys(keys: Any) -> bool:
    """Whether these can be hashed again without calling a class of the script's."""
    return UNCHANGING.issuperset(map(type, keys)) or all(
        type(key) in UNCHANGING or (type(key) in (tuple, frozenset) and _plain_keys(key))
        for key in keys
    )

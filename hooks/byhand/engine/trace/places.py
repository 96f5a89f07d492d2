"""Places inside a value, such as one cell of a matrix."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from byhand.engine.trace.reprs import is_data
from byhand.engine.trace.snapshots import MISSING, Attribute, Place, Thing


@dataclass(frozen=True)
class Key:
    """A step in a place that stops at a dict's key, and does not go on to its value."""

    key: Any


def is_same(a: Any, b: Any) -> bool:
    """Whether two copies may be of one value."""
    return a is not MISSING and (a is b or (type(a) is type(b) and a == b))


def from_the_start(value: Any, place: Place) -> Place:
    """The same place, with each negative index counted from the start."""
    counted_up = []
    for key in place:
        backwards = isinstance(value, list | tuple) and isinstance(key, int) and key < 0
        counted_up.append(key + len(value) if backwards else key)
        value = at(value, (key,))
    return tuple(counted_up)


def places_in(value: Any) -> Iterator[Place]:
    """The place of each single value inside this one, a dict's keys too."""
    if isinstance(value, Thing):
        value = {Attribute(name): item for name, item in value.fields_.items()}
    elif isinstance(value, dict):
        yield from ((Key(key),) for key in value)
    if isinstance(value, list | tuple | dict):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from ((key, *place) for place in places_in(value[key]))
    elif value is not None and is_data(value):
        yield ()


def at(value: Any, place: Place) -> Any:
    """What stands at a place in a value, or MISSING."""
    for key in place:
        try:
            if isinstance(key, Key):
                value = key.key if key.key in value else MISSING
                continue
            value = getattr(value, key) if isinstance(key, Attribute) else value[key]
        except LookupError, TypeError, AttributeError:
            return MISSING
    return value


def differences(old: Any, new: Any, place: Place = ()) -> list[Place]:
    """The places inside `new` that were changed or added since `old`."""
    keys: list[Any]
    if isinstance(old, Thing) and isinstance(new, Thing):
        old, new = old.fields_, new.fields_
        keys = [Attribute(name) for name in new] if old.keys() <= new.keys() else []
    elif isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        keys = list(new)
    elif isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        if new[: len(old)] == old:
            return [(*place, index) for index in range(len(old), len(new))]
        keys = list(range(len(new))) if len(old) == len(new) else []
        old, new = dict(enumerate(old)), dict(enumerate(new))
    else:
        keys = []
    changed = [key for key in keys if key not in old or [old[key]] != [new[key]]]
    inside = [p for k in changed for p in differences(old.get(k, MISSING), new[k], (*place, k))]
    return inside or [place]

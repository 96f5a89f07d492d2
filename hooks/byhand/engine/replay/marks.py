"""A value with the elements that a step changed marked."""

from typing import Any, NamedTuple

from byhand.engine.trace.reprs import MOST_ITEMS, is_matrix, raw
from byhand.engine.trace.snapshots import Place, Thing
from byhand.model.catalogue import say


class Span(NamedTuple):
    """A stretch of a value's text."""

    text: str
    changed: bool = False


_COMMA = Span(", ")


class MarkedGrid(NamedTuple):
    """A list of lists, laid out as a matrix. A text in place of a row stands for rows left out."""

    columns: int
    rows: list[list[Span] | str]


type Marked = str | list[Span] | MarkedGrid


def marked(value: Any, places: list[Place]) -> Marked:
    """A value as Python writes it, with the elements at these places marked."""
    if is_matrix(value):
        return _grid(value, places)
    if isinstance(value, Thing):
        value, opening, closing = value.fields_, f"{value.type_name_}(", ")"
    elif isinstance(value, list | dict) and any(places):
        opening, closing = "[]" if isinstance(value, list) else "{}"
    else:
        return raw(value)
    keys = range(len(value)) if isinstance(value, list) else list(value)
    changed = _positions(value, places)
    spans = []
    for position in _window(len(keys), changed):
        if position < 0:
            spans += [Span(say("value.more", count=-position)), _COMMA]
            continue
        key = keys[position]
        prefix = "" if closing == "]" else f"{key}=" if closing == ")" else f"{raw(key)}: "
        spans += [Span(prefix + raw(value[key], 6), position in changed), _COMMA]
    return [Span(opening), *spans[:-1], Span(closing)]


def _positions(value: Any, places: list[Place]) -> set[int]:
    firsts = [place[0] for place in places if place]
    if isinstance(value, dict):
        return {position for position, key in enumerate(value) if key in firsts}
    return {key % len(value) for key in firsts if isinstance(key, int) and value}


def _window(size: int, changed: set[int]) -> list[int]:
    """The positions to show, around the first change. A gap is minus its length."""
    if size <= MOST_ITEMS:
        return list(range(size))
    focus = min(changed, default=0)
    if focus < MOST_ITEMS - 1:
        return [*range(MOST_ITEMS), MOST_ITEMS - size]
    end = min(size, focus + 3)
    return [0, 1, 2, 5 - focus, *range(focus - 2, end), *([end - size] if end < size else [])]


def _grid(rows: list[list[Any]], places: list[Place]) -> MarkedGrid:
    columns = _window(len(rows[0]), _positions(rows[0], [place[1:] for place in places]))
    grid = MarkedGrid(len(columns), [])
    for r in _window(len(rows), _positions(rows, places)):
        if r < 0:
            grid.rows.append(say("value.more-rows", count=-r))
            continue
        here = [place[1:] for place in places if r in _positions(rows, [place])]
        changed = set(columns) if () in here else _positions(rows[r], here)
        texts = {c: raw(rows[r][c], 3) for c in columns if c >= 0}
        grid.rows.append(
            [
                Span(texts[c] if c >= 0 else say("value.more", count=-c), c in changed)
                for c in columns
            ]
        )
    return grid

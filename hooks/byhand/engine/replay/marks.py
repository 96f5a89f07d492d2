"""A value with the elements that a step changed marked."""

from html import escape
from typing import Any

from byhand.engine.trace.reprs import MOST_ITEMS, is_matrix, raw
from byhand.engine.trace.snapshots import Place, Thing
from byhand.engine.views.markup import Html


def marked(value: Any, places: list[Place]) -> Html:
    """A value with its changed elements marked; a list of lists is laid out as a matrix."""
    if is_matrix(value):
        return Html(_matrix(value, places))
    if isinstance(value, Thing):
        value, opening, closing = value.fields_, f"{value.kind_}(", ")"
    elif isinstance(value, list | dict) and any(places):
        opening, closing = "[]" if isinstance(value, list) else "{}"
    else:
        return Html(escape(raw(value)))
    keys = range(len(value)) if isinstance(value, list) else list(value)
    changed = _positions(value, places)
    cells = []
    for position in _window(len(keys), changed):
        if position < 0:
            cells.append(f"… {-position:,} more")
            continue
        key = keys[position]
        prefix = "" if closing == "]" else f"{key}=" if closing == ")" else f"{raw(key)}: "
        text = escape(prefix + raw(value[key], 6))
        cells.append(f"<mark>{text}</mark>" if position in changed else text)
    return Html(escape(opening) + ", ".join(cells) + closing)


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


def _matrix(rows: list[list[Any]], places: list[Place]) -> str:
    changed_rows = _positions(rows, places)
    columns = _window(len(rows[0]), _positions(rows[0], [place[1:] for place in places]))
    cells = []
    for r in _window(len(rows), changed_rows):
        if r < 0:
            cells.append(f'<span class="bh-gap">… {-r:,} more rows</span>')
            continue
        here = [place[1:] for place in places if r in _positions(rows, [place])]
        changed = set(columns) if () in here else _positions(rows[r], here)
        for c in columns:
            element = "mark" if c in changed else "span"
            text = escape(raw(rows[r][c], 3)) if c >= 0 else f"… {-c:,} more"
            cells.append(f"<{element}>{text}</{element}> ")
    return f'<span class="bh-matrix" style="--columns:{len(columns)}">{"".join(cells)}</span>'

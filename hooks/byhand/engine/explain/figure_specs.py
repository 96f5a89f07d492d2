"""Turn an author's few lines of Vega-Lite into a full spec over the run's values."""

import math
import re
from collections.abc import Callable
from typing import Any

from byhand.model.numbers import Shown, is_number, shown
from byhand.model.problem import Unfit, nearest

MOST_ROWS = 5000
COLOURS = {
    name: f"var(--bh-{name})"
    for name in ("blue", "orange", "green", "purple", "red", "grey", "ink", "paper")
}
_PALETTE = list(COLOURS.values())[:6]
_COLOUR_KEYS = ("color", "fill", "stroke", "value", "range")
_TEXT = {"labelColor": "var(--bh-ink)", "titleColor": "var(--bh-ink)", "titleFontWeight": 400}
_SIZES = {"labelFontSize": 12, "titleFontSize": 13}
_LINES = {
    "gridColor": "var(--bh-line)",
    "domainColor": "var(--bh-grey)",
    "tickColor": "var(--bh-grey)",
}
_STYLE = {
    "background": "transparent",
    "aria": False,
    "view": {"stroke": None},
    "axis": _TEXT | _SIZES | _LINES | {"tickCount": 6, "labelAngle": 0},
    "legend": _TEXT | _SIZES | {"orient": "top"},
    "header": _TEXT | _SIZES,
    "title": {"color": "var(--bh-ink)", "fontWeight": 400, "fontSize": 13},
    "range": {"category": _PALETTE},
    "mark": {"color": COLOURS["blue"]},
    "point": {"filled": True, "size": 90, "opacity": 1},
    "circle": {"size": 90, "opacity": 1},
    "rule": {"color": COLOURS["grey"], "strokeWidth": 1.5},
    "text": {"color": COLOURS["ink"], "fontSize": 13},
}
_MARKS = (
    "arc area bar boxplot circle errorband errorbar geoshape image line point rect rule square "
    "text tick trail"
)
_KEYS = (
    "$schema align autosize background bounds center columns concat config data description drag "
    "encoding facet hconcat height if layer mark name padding params projection repeat resolve "
    "spacing spec title transform vconcat view width"
)
_SLOT = re.compile(r"\{\{ (.+?) \}\}")


def full_spec(spec: dict[str, Any], evaluate: Callable[[str], Any]) -> dict[str, Any]:
    """An author's spec with its data, its values and the site's style put in."""
    full = _view(spec, [], evaluate)
    composed = {"hconcat", "vconcat", "concat", "facet", "repeat"} & full.keys()
    config = {
        key: style | full.get("config", {}).get(key, {}) if isinstance(style, dict) else style
        for key, style in _STYLE.items()
    }
    size = {} if composed else {"width": 380, "height": 230}
    return size | full | {"config": full.get("config", {}) | config}


def _view(spec: dict[str, Any], rows: list[Any], evaluate: Callable[[str], Any]) -> dict[str, Any]:
    view: dict[str, Any] = {}
    mark = spec.get("mark", "point")
    _known(mark.get("type") if isinstance(mark, dict) else mark, _MARKS, "mark")
    for key in spec:
        _known(key, _KEYS, "setting")
    if "data" in spec:
        rows = _rows(spec["data"], evaluate)
        view["data"] = {"values": rows}
    for key, part in spec.items():
        if key in ("layer", "hconcat", "vconcat", "concat"):
            view[key] = [
                _view(child, rows, evaluate)
                for child in part
                if evaluate(str(child.get("if", True)))
            ]
        elif key == "encoding":
            view[key] = {c: _channel(c, _filled(d, c, evaluate), rows) for c, d in part.items()}
        elif key == "drag":
            view |= {"name": "drag", "usermeta": {"drag": part}}
        elif key not in ("data", "if"):
            view[key] = _filled(part, key, evaluate)
    return view


def _known(name: object, choices: str, what: str) -> None:
    if name not in choices.split():
        fix = nearest(str(name), choices.split()) or f"Use one of: {choices}."
        raise Unfit(f"Vega-Lite has no {what} {name}", fix)


def _rows(data: Any, evaluate: Callable[[str], Any]) -> list[Any]:
    if isinstance(data, str):
        rows = list(evaluate(data))
    else:
        columns = {k: evaluate(v) if isinstance(v, str) else v for k, v in data.items()}
        lists = {
            k: list(v)
            for k, v in columns.items()
            if hasattr(v, "__iter__") and not isinstance(v, str)
        }
        sizes = {name: len(values) for name, values in lists.items()}
        if len(set(sizes.values())) > 1:
            raise Unfit(
                f"the figure's columns differ in length: {sizes}", "Give a layer its own data."
            )
        size = max(sizes.values(), default=1)
        rows = [columns | {k: v[n] for k, v in lists.items()} for n in range(size)]
    if len(rows) > MOST_ROWS:
        raise Unfit(f"the figure has more than {MOST_ROWS:,} rows", "Draw fewer points.")
    return [_json(dict(row)) for row in rows]


def _channel(name: str, definition: Any, rows: list[Any]) -> Any:
    if isinstance(definition, str):
        definition = {"field": definition}
    if not (isinstance(definition, dict) and "field" in definition and rows):
        return definition
    field = definition["field"]
    values = [row[field] for row in rows if field in row]
    if not values and "type" not in definition:
        raise Unfit(f"the figure's data has no field {field}", f"It has: {', '.join(rows[0])}.")
    if name == "text" and any(isinstance(value, float) for value in values):
        for row in rows:
            row[f"{field} shown"] = str(shown(row[field])) if is_number(row[field]) else row[field]
        return definition if "format" in definition else {"field": f"{field} shown"}
    if name in ("x2", "y2"):
        return definition
    if (definition.get("axis") or {}).get("tickMinStep") == 1:  # Vega still puts ticks at halves
        whole = {"labelExpr": "datum.value % 1 ? '' : format(datum.value, 'd')"}
        definition = definition | {"axis": whole | definition["axis"]}
    if ticks := (definition.get("axis") or {}).get("values"):  # or our default count thins them
        definition = definition | {"axis": {"tickCount": len(ticks)} | definition["axis"]}
    measured = all(is_number(v) or v is None for v in values) and name not in ("shape", "detail")
    return {"type": "quantitative" if measured else "nominal"} | definition


def _filled(part: Any, key: str, evaluate: Callable[[str], Any]) -> Any:
    if isinstance(part, dict):
        return {k: _filled(v, k, evaluate) for k, v in part.items()}
    if isinstance(part, list):
        return [_filled(item, key, evaluate) for item in part]
    if not isinstance(part, str):
        return part
    if part.count("{{ ") == 1 and (whole := _SLOT.fullmatch(part)):
        return _json(evaluate(whole[1]))
    if key in _COLOUR_KEYS and part in COLOURS:
        return COLOURS[part]
    return _SLOT.sub(lambda m: str(shown(v) if is_number(v := evaluate(m[1])) else v), part)


def _json(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _json(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [_json(item) for item in value]
    if isinstance(value, bool | int | str | None):
        return value
    if is_number(value):
        return float(value) if math.isfinite(value) else None
    return str(value) if isinstance(value, Shown) else repr(value)

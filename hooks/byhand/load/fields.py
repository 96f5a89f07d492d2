"""Read `fields:`, which says what a reader may enter for each input."""

import ast
from typing import Any

from byhand.model.forms import Field, Holds, Kind, Shape, shape_of
from byhand.model.lesson import Data
from byhand.model.problem import Unfit, nearest
from byhand.model.results import leaves
from byhand.model.typed_numbers import readings

_BOUNDS = ("min", "max", "above", "below")
_KEYS = ("label", "kind", "holds", "choices", "open", "default", *_BOUNDS)
_HOLDS = {
    Shape.LIST: (Holds.RECORDS, Holds.SERIES, Holds.SAMPLE, Holds.SETTING),
    Shape.LINES: (Holds.RECORDS, Holds.SETTING),
    Shape.ROWS: (Holds.RECORDS, Holds.GROUPS, Holds.COUNTS, Holds.SETTING),
}


def fields_for(inputs: Data, declared: dict[str, Any], labels: dict[str, str]) -> list[Field]:
    """A field for each input, the declared ones first. Raises Unfit."""
    values = {name: ast.literal_eval(text) for name, text in inputs.items()}
    names = [name for name in dict.fromkeys([*declared, *inputs]) if name in inputs]
    # Unless the author says otherwise, the data is the first list and any others as long.
    lists = [values[name] for name in names if shape_of(values[name])[0] in _HOLDS]
    fields = []
    for name in names:
        value, settings = values[name], declared.get(name, {})
        field = Field(name, labels.get(name, ""), *shape_of(value), required=name in declared)
        field.open = None in leaves(value)
        if field.shape in _HOLDS and len(value) == len(lists[0]):
            field.holds = Holds.RECORDS
        try:
            _declare(field, {"label": settings} if isinstance(settings, str) else settings, value)
        except Unfit as error:
            raise Unfit(f"the field {name}: {error.args[0]}", error.args[1]) from None
        fields.append(field)
    return fields


def _declare(field: Field, settings: Any, value: Any) -> None:
    if not isinstance(settings, dict):
        raise Unfit("this is not a label or a mapping", "Write {label: Its words, kind: whole}.")
    for key, text in settings.items():
        _one_of(key, _KEYS)
        if key == "choices":
            field.choices, field.required = _choices(text, value), False
        elif not isinstance(text, str) or not text:
            raise Unfit(f"{key} needs a value", "Put quotes round a label that has a comma.")
        elif key == "label":
            field.label = text
        elif key == "kind":
            field.kind = Kind(_one_of(text, list(Kind)))
        elif key == "holds":
            field.holds = Holds(_one_of(text, _HOLDS.get(field.shape, [Holds.SETTING])))
        elif key == "open":
            field.open = _one_of(text, ("true", "false")) == "true"
        elif key == "default":
            field.required = _one_of(text, ("true", "false")) == "false"
        elif len(meant := readings(text)) == 1:
            field.bounds[key] = float(meant[0].value)
        else:
            raise Unfit(f"{key} must be a number, not {text}", "Write it as 0 or 0.5.")


def _one_of(text: str, known: Any) -> str:
    if text not in known:
        listed = f"Use one of: {', '.join(known)}. Put quotes round a label that has a comma."
        raise Unfit(f"{text} is not understood", nearest(text, known) or listed)
    return text


def _choices(written: Any, value: Any) -> dict[str, str]:
    words = {one: one for one in map(str, written)} if isinstance(written, list) else written
    if not (isinstance(words, dict) and all(isinstance(one, str) for one in words.values())):
        raise Unfit("choices must be a list, or lines of value: words", "Write [less, greater].")
    choices = {repr(key) if isinstance(value, str) else key: text for key, text in words.items()}
    if repr(value) not in choices:
        raise Unfit(f"the scripts' own {value!r} is not among its choices", "Add it.")
    for literal in choices:
        try:
            ast.literal_eval(literal)
        except ValueError, SyntaxError:
            raise Unfit(f"the choice {literal} is no {type(value).__name__}", "Mend it.") from None
    return choices

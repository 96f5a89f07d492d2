"""A lesson's forms, as the template form.html lays them out."""

import ast
from typing import NamedTuple

from byhand.engine.entry.fields import as_entry
from byhand.engine.entry.form import table_fields
from byhand.model.forms import Field, Form, Kind, Shape


class Control(NamedTuple):
    """One field."""

    name: str
    label: str
    named: bool  # whether its name in the script is shown too
    text: str
    choices: list[tuple[str, str]]
    rows: int  # 0 for a single value
    multiline: bool  # whether Enter starts a line
    keyboard: str
    open: bool


class Controls(NamedTuple):
    """One form."""

    name: str
    title: str
    fields: list[Control]
    table_after: str  # the last of the fields that a table can fill


def controls_of(form: Form, *, named: bool) -> Controls:
    """A form's controls, holding its example."""
    fields = [_control(one, form.inputs[one.name], named) for one in form.fields]
    tabled = [one.name for one in table_fields(form)]
    return Controls(form.name, form.title, fields, "".join(tabled[-1:]))


def _control(field: Field, literal: str, named: bool) -> Control:
    text = as_entry(ast.literal_eval(literal), field)
    multiline = field.shape in (Shape.ROWS, Shape.LINES)
    # A phone's keypad for numbers may have no minus sign.
    counts = field.kind is Kind.WHOLE and field.bounds.get("min", -1) >= 0
    return Control(
        name=field.name,
        label=field.label,
        named=named or not field.label,
        text=text,
        choices=[(str(ast.literal_eval(value)), words) for value, words in field.choices.items()],
        rows=0 if field.shape is Shape.ONE else min(text.count("\n") + 1 + len(text) // 36, 8),
        multiline=multiline,
        keyboard="numeric" * counts,
        open=field.open,
    )

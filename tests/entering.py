"""Fill in a form as a reader would, with no lesson."""

from byhand.engine.entry.form import TABLE, read_form
from byhand.load.fields import fields_for
from byhand.model.forms import Form


def form_of(declared=None, **example):
    inputs = {name: repr(value) for name, value in example.items()}
    return Form("data", "", "", "", inputs, {}, fields_for(inputs, declared or {}, {}))


def read(form, table=None, layout=None, **entries):
    return read_form(form, entries | ({TABLE: table} if table else {}), layout or {})


def values(form, table=None, layout=None, **entries):
    found = read(form, table, layout, **entries)
    assert found.errors == {}
    return found.values


def error(form, table=None, layout=None, **entries):
    (message,) = read(form, table, layout, **entries).errors.values()
    return message

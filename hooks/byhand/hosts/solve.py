"""`byhand solve`: work a lesson on other data, through the code that the page uses."""

import argparse
import ast
import contextlib
import json
import tempfile
from pathlib import Path
from typing import Any

from byhand.build.settings import settings_in
from byhand.build.site import Site
from byhand.engine.entry.fields import as_entry
from byhand.engine.entry.form import TABLE, read_form, table_fields
from byhand.engine.entry.grid import ANSWERS
from byhand.engine.entry.headings import fields_named
from byhand.engine.solver.session import Session
from byhand.hosts.project import BadUsage
from byhand.load.folder import find_lessons
from byhand.model.catalogue import say
from byhand.model.folder import normal
from byhand.model.forms import Field, Form, Holds, Shape
from byhand.model.problem import nearest, unknown_lesson


def solve(base: Path, options: argparse.Namespace) -> int:
    """Carry out the command, and give its exit status."""
    entries, layout = _entries(options), _layout(options)
    with tempfile.TemporaryDirectory() as scratch:
        session = Session(_bundle(base, options.id), scratch)
        forms = session.plan.forms
        if not entries:
            print(_listing(forms, as_json=options.json))
            return 0
        form = _form_for(forms, entries, layout, options.form)
        entries |= _left_open(form, entries)
        request = {"action": "run", "form": forms.index(form), "replay": False}
        reply = json.loads(
            session.ask(json.dumps(request | {"entries": entries, "layout": layout}))
        )
    if reply.get("errors") or reply["failure"]:
        told = {"error": reply.get("refusal") or _errors(reply)}
    else:
        text = f"{reply['text']}\n\n{_given(form, entries, reply)}"
        told = {"answers": reply["answers"], "text": text}
    print(json.dumps(told, indent=2) if options.json else told.get("text") or told["error"])
    return int("error" in told)


def _bundle(base: Path, wanted: str) -> str:
    site, name = Site(settings_in(base)), normal(wanted).strip("/").removeprefix("lessons/")
    known = find_lessons(site.course.root)
    found = [name] if name in known else [one for one in known if one.endswith(f"/{name}")]
    if len(found) != 1:
        raise BadUsage(". ".join(unknown_lesson(name, known)))
    with contextlib.closing(site.course):
        errors = [problem for problem in site.check(found) if not problem.warning]
    if errors:
        raise BadUsage("\n".join(["the lesson is not sound", *map(str, errors)]))
    return site.course.reports[found[0]].downloads["json"].decode()


def _entries(options: argparse.Namespace) -> dict[str, str]:
    entries: dict[str, str] = {}
    for name, sign, text in (pair.partition("=") for pair in options.entries):
        if not sign or name in entries:
            raise BadUsage(f"write each field once, as NAME=TEXT in quotes, and not as {name}")
        entries[name] = text.replace("\\n", "\n")
    if options.table:
        try:
            entries[TABLE] = Path(options.table).read_text("utf-8-sig")
        except UnicodeError:
            raise BadUsage(f"{options.table} is not UTF-8 text. Save it as CSV UTF-8") from None
    return entries


def _layout(options: argparse.Namespace) -> dict[str, str]:
    roles = options.columns.split(",") if options.columns else []
    given = {key: value for key in ANSWERS if (value := getattr(options, key))}
    return given | {str(n): role.strip() for n, role in enumerate(roles)}


def _form_for(
    forms: list[Form], entries: dict[str, str], layout: dict[str, str], name: str | None
) -> Form:
    """The form that has all the fields that were given, and lacks the fewest."""
    names = entries.keys() - {TABLE}
    every = {field for form in forms for field in form.inputs}
    for stranger in sorted(names - every):
        raise BadUsage(f"there is no field {stranger}. {nearest(stranger, every)}".strip())
    fitting = [f for f in forms if names <= f.inputs.keys() and name in (None, f.name)]
    fitting = [form for form in fitting if TABLE not in entries or table_fields(form)]
    if not fitting:
        raise BadUsage(f"no form takes all of that.\n{_listing(forms, as_json=False)}")

    form = min(fitting, key=lambda form: _misfit(form, entries, layout))
    read = read_form(form, entries, layout)
    filled = {*(read.grid.fills if read.grid else ())} - {read.grid and read.grid.source}
    for twice in sorted(filled & names):
        raise BadUsage(f"{twice} is given, but a column of the table fills it too")
    if (lacking := _lacking(form, {*names, *filled})) and not read.errors:
        raise BadUsage(f"give {', '.join(lacking)} too")
    return form


def _misfit(form: Form, entries: dict[str, str], layout: dict[str, str]) -> tuple[int, int]:
    """A table's headings may name a form's fields. That it would merely fit one is no reason."""
    grid = read_form(form, entries, layout).grid
    tabled = table_fields(form) if grid or TABLE in entries else []
    named = fields_named(grid.headings, tabled) if grid else {}
    return len(_lacking(form, {*entries, *(one.name for one in tabled)})), -len(named) * (
        len(named) > 1
    )


def _lacking(form: Form, filled: set[str]) -> list[str]:
    """The data that is still needed. Options alone are worked on the example."""
    data = [one for one in form.fields if _is_data(one)]
    needed = [one.name for one in data if not (one.open and one.shape is Shape.ONE)]
    return [name for name in needed if name not in filled] * any(f.name in filled for f in data)


def _is_data(field: Field) -> bool:
    return field.required or field.holds is not Holds.SETTING


def _left_open(form: Form, entries: dict[str, str]) -> dict[str, str]:
    """With the reader's own data, a limit that they do not give is open."""
    brought = TABLE in entries or any(_is_data(one) for one in form.fields if one.name in entries)
    limits = (one for one in form.fields if one.open and one.required and one.shape is Shape.ONE)
    return {one.name: "" for one in limits if brought and one.name not in entries}


def _errors(reply: dict[str, Any]) -> str:
    lines = [f"{name.rstrip(':')}: {error}" for name, error in reply["errors"].items()]
    if grid := reply["grid"]:
        asked = [one for one in grid["choices"] if not one["value"]]
        lines += (
            f"Answer with --{one['key']} {'|'.join(ANSWERS[one['key']])}" for one in asked[:1]
        )
        if not asked and not all(one["value"] for one in grid["roles"]):
            parts = ", ".join(f"{value} ({words})" for value, words in grid["roles"][0]["options"])
            lines.append(f"Answer with --columns=A,B,…, which has for each column one of: {parts}")
    return "\n".join(lines)


def _given(form: Form, entries: dict[str, str], reply: dict[str, Any]) -> str:
    """All that the answer rests on, as it was read."""
    lines, grid = [f"{say('solve.given')}:"], reply["grid"]
    for field in form.fields:
        text = reply["entries"][field.name].replace("\n", "\\n")
        text = text if len(text) < 200 else f"{text[:200]}…"
        if field.name not in (*entries, *(grid["fills"] if grid else ())):
            text = say("solve.assumed", text=text)
        lines.append(f"  {field.name} = {text}  {reply['notes'].get(field.name, '')}".rstrip())
    for one in grid["choices"] + grid["roles"] if grid else ():
        lines.append(f"  {one['label']}: {dict(one['options']).get(one['value'])}")
    return "\n".join(lines)


def _listing(forms: list[Form], *, as_json: bool) -> str:
    def described(form: Form, field: Field) -> dict[str, Any]:
        return {
            "name": field.name,
            "label": field.label,
            "example": as_entry(ast.literal_eval(form.inputs[field.name]), field),
            "choices": [str(ast.literal_eval(choice)) for choice in field.choices],
        }

    if as_json:
        listed = [
            {"name": f.name, "title": f.title, "fields": [described(f, one) for one in f.fields]}
            for f in forms
        ]
        return json.dumps({"forms": listed}, indent=2)
    lines = []
    for form in forms:
        lines.append(f"{form.name}: {form.title}".rstrip(": "))
        for one in (described(form, field) for field in form.fields):
            example = "|".join(one["choices"]) or one["example"].replace("\n", "\\n")[:50]
            lines.append(f"  {one['name']}={example}   {one['label']}".rstrip())
    return "\n".join(lines)

"""Read `forms:`, and cut both scripts for each."""

import ast
import textwrap
from dataclasses import replace
from typing import Any

from byhand.engine.script.cuts import Cut, cut, cut_let
from byhand.engine.script.inputs import leading_literals
from byhand.engine.script.syntax import bound_names
from byhand.load.blocks import parse_python
from byhand.load.fields import fields_for
from byhand.model.folder import Script
from byhand.model.forms import Form
from byhand.model.lesson import BlockKind, Lesson
from byhand.model.problem import Unfit, nearest

_KEYS = {
    "title": str,
    "without": list,
    "with": str,
    "fields": dict,
    "vary": dict,
    "naive": str,
    "library": str,
}
_SHAPES = {str: "text", list: "a list such as [x, y]", dict: "lines of name: value"}


def read_forms(lesson: Lesson) -> list[Form]:
    """The lesson's own form, then its others. Raises Refused."""
    front, forms = lesson.front, list[Form]()
    for name, settings in (front.forms or {"data": ""}).items():
        line = front.lines.get(f"forms.{name}" if forms else "fields", 1)
        try:
            if isinstance(settings, str) == bool(forms):
                cause = "the first form is the lesson's own, and has only a title"
                raise Unfit(cause, "Begin with data: Raw data, and give each other its settings.")
            forms.append(
                _other(lesson, forms[0], name, settings) if forms else _own(lesson, name, settings)
            )
        except Unfit as error:
            cause = f"the form {name}: " * bool(forms) + error.args[0]
            raise lesson.folder.refuse("lesson.md", line, cause, error.args[1]) from None
        forms[-1].line = line
    return forms


def _own(lesson: Lesson, name: str, title: str) -> Form:
    front = lesson.front
    return Form(
        name=name,
        title=title,
        source=lesson.sources[Script.NAIVE],
        library=lesson.sources[Script.LIBRARY],
        inputs=lesson.inputs,
        vary=front.vary,
        fields=fields_for(lesson.inputs, front.fields, front.labels),
        variants=[one.source if one.follows_reader else "" for one in lesson.variants],
        lets=[textwrap.dedent(block.text) for block in lesson.blocks(BlockKind.LET)],
        answers=list(front.answers),
        compare=front.compare,
    )


def _other(lesson: Lesson, own: Form, name: str, settings: Any) -> Form:
    _check(settings, own)
    without, front = settings.get("without", []), lesson.front
    code = {key: settings.get(key, "") for key in ("with", "naive", "library")}
    trees = {
        key: parse_python(lesson.folder, "lesson.md", text, front.lines[f"forms.{name}.{key}"])
        for key, text in code.items()
        if key in settings
    }
    added = {k: ast.unparse(node) for k, node in leading_literals(trees["with"]).items()}
    if list(added) != bound_names(trees["with"]) or not added:
        raise Unfit("with must give each new input a literal", "Write lines such as n = 25.")
    inputs = added | {k: v for k, v in own.inputs.items() if k not in (*without, *added)}
    declared, varied = settings.get("fields", {}), settings.get("vary", {})
    for stranger in (k for k in (*declared, *varied) if k not in inputs and k[0] != "_"):
        raise Unfit(f"{stranger} is not one of its inputs", nearest(stranger, inputs) or "Add it.")
    for still in (k for k in added if k not in varied and k not in own.vary):
        if not (isinstance(declared.get(still), dict) and "choices" in declared[still]):
            raise Unfit(f"{still} is never varied", "Give it a line under the form's vary:.")

    def through(source: str, key: str) -> Cut:
        return cut(source, own.inputs, without, f"{code['with'].strip()}\n\n{code[key]}")

    naive, library = through(own.source, "naive"), through(own.library, "library")
    for script, made in zip(Script, (naive, library), strict=True):
        if "RESULT" not in made.source:
            cause = f"{script} cannot reach its RESULT without {', '.join(sorted(made.lost))}"
            raise Unfit(cause, f"Set what it needs under {script.removesuffix('.py')}:.")
    known, lost, lets = bound_names(ast.parse(naive.source)), naive.lost, []
    for source in own.lets:
        source, lost = cut_let(source, known, lost)
        lets.append(source)
    variants = [source and through(source, "naive").source for source in own.variants]
    # The lesson's draws come first, for the form's to use. A space tells a name's two draws apart.
    earlier = {k: v for k, v in own.inputs.items() if k not in inputs and k not in own.vary}
    earlier |= {f"{k} " if k in varied else k: v for k, v in own.vary.items()}
    return replace(
        own,
        name=name,
        title=settings["title"],
        source=naive.source,
        library=library.source,
        inputs=inputs,
        vary=earlier | varied,
        fields=fields_for(
            inputs, {k: {} for k in (*declared, *added)} | front.fields | declared, front.labels
        ),
        variants=["" if source == naive.source else source for source in variants],
        lets=lets,
        answers=[answer for answer in own.answers if answer not in lost],
        compare=[
            one
            for one in own.compare
            if one not in {*lost, *inputs} and (one in own.answers or one not in library.lost)
        ],
    )


def _check(settings: Any, own: Form) -> None:
    if not (isinstance(settings, dict) and {"title", "with"} <= settings.keys()):
        raise Unfit("it needs title: and with:", "Give it words, and its example's inputs.")
    for key, value in settings.items():
        if key not in _KEYS:
            fix = nearest(key, _KEYS) or f"Use one of: {', '.join(_KEYS)}."
            raise Unfit(f"{key} is not a setting", fix)
        texts = value.values() if key == "vary" and isinstance(value, dict) else ()
        if not (isinstance(value, _KEYS[key]) and all(isinstance(one, str) for one in texts)):
            fix = "Put quotes around a value that starts with a bracket."
            raise Unfit(f"{key} must be {_SHAPES[_KEYS[key]]}", fix)
    for name in (name for name in settings.get("without", []) if str(name) not in own.inputs):
        raise Unfit(f"{name} is not an input", nearest(str(name), own.inputs) or "Remove it.")

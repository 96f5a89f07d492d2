"""Read the settings at the top of lesson.md."""

import re
from dataclasses import replace
from typing import Any, get_origin, get_type_hints

import yaml

from byhand.model.folder import Folder, normal
from byhand.model.lesson import FrontMatter
from byhand.model.problem import nearest
from byhand.model.typed_numbers import readings
from byhand.model.witness import Allowance

_SETTINGS = {
    name: get_origin(hint) or hint
    for name, hint in get_type_hints(FrontMatter).items()
    if name != "lines"
} | dict.fromkeys(Allowance._fields, str)
_FORMS: dict[type, str] = {str: "text", list: "a list of names", dict: "lines of name: text"}
_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def yaml_problem(error: yaml.YAMLError) -> tuple[int, str, str]:
    """The line from 0, cause and fix of a YAML error."""
    mark = getattr(error, "problem_mark", None)
    fix = "Put single quotes around a value that has a colon or starts with a bracket."
    return mark.line if mark else 0, f"invalid YAML: {getattr(error, 'problem', error)}", fix


def read_front_matter(folder: Folder, text: str) -> FrontMatter:
    """The settings in YAML text whose lines are numbered as in the file."""
    try:
        # Every scalar stays text, so that `title: 1984` and `no: 3` mean what they say.
        settings = yaml.load(text, _LOADER) or {}
    except yaml.YAMLError as error:
        offset, cause, fix = yaml_problem(error)
        raise folder.refuse("lesson.md", offset + 1, cause, fix) from None
    if not isinstance(settings, dict) or not settings.get("title"):
        raise folder.refuse("lesson.md", 2, "the lesson has no title", "Add title: Your title.")
    places = _key_lines(folder, yaml.compose(text, _LOADER), text.split("\n"))
    for name in ("needs", "compare", "story"):
        if isinstance(settings.get(name), str):
            settings[name] = [part.strip() for part in settings[name].split(",") if part.strip()]
    if isinstance(settings.get("choose"), str):
        settings["choose"] = [settings["choose"]]
    for name, value in settings.items():
        line = places.get(name, 2)
        if name not in _SETTINGS:
            fix = nearest(name, _SETTINGS) or f"Use one of: {', '.join(_SETTINGS)}."
            raise folder.refuse("lesson.md", line, f"{name} is not a setting", fix)
        items = value.values() if isinstance(value, dict) else value
        items = () if name in ("fields", "forms") else items  # which have readers of their own
        if value and not (
            isinstance(value, _SETTINGS[name]) and all(isinstance(i, str) for i in items)
        ):
            form = _FORMS[_SETTINGS[name]]
            fix = "Put quotes around a value that starts with a bracket."
            raise folder.refuse("lesson.md", line, f"{name} must be {form}", fix)
    for name in (name for name in Allowance._fields if settings.get(name)):
        settings[name] = _small_number(folder, name, settings[name], places[name])
    front = FrontMatter(**{name: value for name, value in settings.items() if value}, lines=places)
    needs, twin = [normal(name) for name in front.needs], normal(front.same_result_as)
    return replace(front, needs=needs, same_result_as=twin)


def _key_lines(folder: Folder, mapping: Any, text: list[str]) -> dict[str, int]:
    """The line of each key. YAML itself would let a repeated key replace the first."""
    lines: dict[str, int] = {}
    for key, value in mapping.value:
        line = key.start_mark.line + 1
        if key.value in lines:
            raise folder.refuse("lesson.md", line, f"{key.value} is set twice", "Keep one.")
        lines[key.value] = line
        if isinstance(value, yaml.MappingNode):
            lines |= {f"{key.value}.{k}": n for k, n in _key_lines(folder, value, text).items()}
        elif isinstance(value, yaml.ScalarNode) and not value.style:
            rest = text[value.end_mark.line][value.end_mark.column :].strip()
            if re.match(r"#\S", rest):
                cause = f"YAML takes {rest} for a comment, and would drop it"
                raise folder.refuse("lesson.md", line, cause, "Put quotes round the whole value.")
    return lines


def _small_number(folder: Folder, name: str, text: str, line: int) -> float:
    meant = readings(text)
    if len(meant) != 1 or not 0 < meant[0].value <= 0.1:
        cause = f"{name} must be a number above 0 and at most 0.1, not {text}"
        raise folder.refuse("lesson.md", line, cause, "Write it as 0.001, 1e-3 or 0.1%.")
    return float(meant[0].value)

"""Cut lesson.md into its front matter, its sections and their blocks."""

import re
from typing import Any

import yaml

from byhand.load.fences import outside_fences
from byhand.model.lesson import Block, Folder, Outline, Section
from byhand.model.problem import nearest

BLOCKS = ("convention", "mistake", "practice", "question", "figure", "let")
_SETTINGS: dict[str, type] = {
    **{"title": str, "same_result_as": str, "needs": list},
    **{"symbols": dict, "vary": dict, "calls": dict, "labels": dict},
}
_FORMS: dict[type, str] = {str: "text", list: "a list of ids", dict: "lines of name: text"}
_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_HEADING = re.compile(r" {0,3}##(?!#)\s*(.+?)[\s#]*")
_OPENING = re.compile(r":::\s*(\w+)\s*(.*?)\s*")


def read_outline(folder: Folder) -> Outline:
    lines = folder.text("lesson.md").expandtabs(4).split("\n")
    rules = [n for n, line in enumerate(lines) if line.rstrip() == "---"][:2]
    if len(rules) < 2 or any(line.strip() for line in lines[: rules[0]]):
        fix = "Begin the file with three lines: ---, then title: Your title, then ---."
        raise folder.refuse("lesson.md", 1, "there is no front matter", fix)
    settings, places = _front_matter(
        folder, "\n" * (rules[0] + 1) + "\n".join(lines[rules[0] + 1 : rules[1]])
    )
    outline = Outline(settings, places, _sections(folder, lines, rules[1] + 1))
    honesty = outline.section("honesty")
    texts = [re.sub(r"(?s)<!--.*?-->", "", b.text) for b in honesty.blocks] if honesty else []
    if not "".join(texts).strip():
        fix = "Under ## Honesty, say what these numbers show and what they do not."
        line = honesty.line if honesty else len(lines)
        raise folder.refuse("lesson.md", line, "the Honesty section is missing or empty", fix)
    return outline


def yaml_problem(error: yaml.YAMLError) -> tuple[int, str, str]:
    """The line from 0, cause and fix of a YAML error."""
    mark = getattr(error, "problem_mark", None)
    fix = "Put single quotes around a value that has a colon or starts with a bracket."
    return mark.line if mark else 0, f"invalid YAML: {getattr(error, 'problem', error)}", fix


def _front_matter(folder: Folder, text: str) -> tuple[dict[str, Any], dict[str, int]]:
    try:
        # Every scalar stays text, so that `title: 1984` and `no: 3` mean what they say.
        settings = yaml.load(text, _LOADER) or {}
    except yaml.YAMLError as error:
        offset, cause, fix = yaml_problem(error)
        raise folder.refuse("lesson.md", offset + 1, cause, fix) from None
    if not isinstance(settings, dict) or not settings.get("title"):
        raise folder.refuse("lesson.md", 2, "the lesson has no title", "Add title: Your title.")
    places = _key_lines(folder, yaml.compose(text, _LOADER))
    if isinstance(settings.get("needs"), str):
        settings["needs"] = re.split(r"\s*,\s*", settings["needs"]) if settings["needs"] else []
    for name, value in settings.items():
        line = places.get(name, 2)
        if name not in _SETTINGS:
            fix = nearest(name, _SETTINGS) or f"Use one of: {', '.join(_SETTINGS)}."
            raise folder.refuse("lesson.md", line, f"{name} is not a setting", fix)
        items = value.values() if isinstance(value, dict) else value
        if value and not (
            isinstance(value, _SETTINGS[name]) and all(isinstance(i, str) for i in items)
        ):
            form = _FORMS[_SETTINGS[name]]
            fix = "Put quotes around a value that starts with a bracket."
            raise folder.refuse("lesson.md", line, f"{name} must be {form}", fix)
    return {name: settings.get(name) or kind() for name, kind in _SETTINGS.items()}, places


def _key_lines(folder: Folder, mapping: Any) -> dict[str, int]:
    """The line of each key. YAML itself would let a repeated key replace the first."""
    lines: dict[str, int] = {}
    for key, value in mapping.value:
        line = key.start_mark.line + 1
        if key.value in lines:
            raise folder.refuse("lesson.md", line, f"{key.value} is set twice", "Keep one.")
        lines[key.value] = line
        if isinstance(value, yaml.MappingNode):
            _key_lines(folder, value)
    return lines


def _sections(folder: Folder, lines: list[str], start: int) -> list[Section]:
    sections = [Section("", start + 1)]
    block: Block | None = None
    for number, (line, prose) in enumerate(outside_fences(lines[start:]), start + 1):
        fenced = block is not None and block.kind != "prose"
        opening = _OPENING.fullmatch(line) if prose else None
        if prose and line.strip() == ":::":
            if not fenced:
                raise folder.refuse("lesson.md", number, "this ::: closes nothing", "Remove it.")
            block = None
        elif opening and not fenced:
            if opening[1].lower() not in BLOCKS:
                fix = nearest(opening[1], BLOCKS) or f"Use one of: {', '.join(BLOCKS)}."
                raise folder.refuse("lesson.md", number, f"::: {opening[1]} is not a block", fix)
            block = Block(opening[1].lower(), number + 1, opening[2])
            sections[-1].blocks.append(block)
        elif opening:
            break
        elif prose and not fenced and (heading := _HEADING.fullmatch(line)):
            section, block = Section(heading[1], number), None
            if any(section.key == earlier.key for earlier in sections[1:]):
                cause = f"there are two sections called {section.heading}"
                raise folder.refuse("lesson.md", number, cause, "Join them, or rename one.")
            sections.append(section)
        elif block or line.strip():
            if block is None:
                sections[-1].blocks.append(block := Block("prose", number))
            block.lines.append(line)
    if block and block.kind != "prose":
        cause = f"::: {block.kind} is never closed"
        raise folder.refuse("lesson.md", block.line - 1, cause, "End it with a line of just :::.")
    return sections

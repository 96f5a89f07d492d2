"""Compile the settings that say how a lesson's names and numbers are written."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from byhand.engine.script.syntax import counter_of
from byhand.load.maths import BadLatex, read_symbol
from byhand.model.folder import Script
from byhand.model.lesson import Lesson
from byhand.model.numbers import superscript
from byhand.model.plan import Plan
from byhand.model.problem import Fault, Unfit, nearest
from byhand.model.styles import USUAL, read_style


def add_notation(plan: Plan, lesson: Lesson) -> Iterator[Fault]:
    """Put the settings in the plan, and give the faults of any that cannot be read."""
    front = lesson.front
    entries = [
        *((name, "", getattr(front, name)) for name in ("format", "count_from", "arithmetic")),
        *(
            (name, key, text)
            for name in ("symbols", "formats", "units", "indices")
            for key, text in getattr(front, name).items()
        ),
    ]
    counters = _counters(lesson.trees[Script.NAIVE])
    for setting, key, text in entries:
        try:
            _add(plan, setting, ast.unparse(ast.parse(key)), text, counters)
        except SyntaxError as error:
            cause = f"{setting}: {(error.text or key).strip()} is not Python"
            yield Fault(front.lines[setting], cause, "Use a name or an expression.")
        except BadLatex as error:
            cause = f"the maths {text.strip()[:60]} is invalid: {error}"
            yield Fault(front.lines[setting], cause, "Mend the LaTeX.")
        except Unfit as error:
            yield Fault(front.lines[setting], f"{setting}: {error.args[0]}", error.args[1])
    known = set(re.findall(r"\w+", plan.all_code))
    for setting in ("formats", "units", "indices"):
        for key in (k for k in getattr(front, setting) if k.isidentifier() and k not in known):
            fix = nearest(key, known) or "Use a name that it sets."
            yield Fault(front.lines[setting], f"{setting}: naive.py has no {key}", fix)


def _add(plan: Plan, setting: str, name: str, text: str, counters: set[str]) -> None:
    match setting:
        case "symbols" if not text.isprintable():
            cause = f"YAML has taken a backslash in {text!r} for an escape"
            raise Unfit(cause, "Put LaTeX in single quotes, not double.")
        case "symbols":
            plan.symbols[name] = read_symbol(text, counters)
        case "format" if text:
            plan.style = read_style(text, strict=False)
        case "formats":
            plan.styles[name] = read_style(text)
        case "units" if "\\" in text:
            raise Unfit(f"{text} is LaTeX, and a unit is plain text", "Write it as m/s^2 or µm.")
        case "units":
            unit = re.sub(r"\^\{?([-−]?\d+)\}?", lambda power: superscript(power[1]), text)
            plan.styles[name] = replace(plan.styles.get(name, USUAL), unit=unit)
        case "indices":
            plan.indices[name] = ast.unparse(ast.parse(text, mode="eval"))
        case "count_from":
            plan.count_from = _one_of(text, "0", "1")
        case "arithmetic":
            plan.on_paper = bool(_one_of(text, "binary", "pencil"))


def _one_of(text: str, *choices: str) -> int:
    if text not in choices:
        raise Unfit(f"it cannot be {text}", f"Write {' or '.join(choices)}.")
    return choices.index(text)


def _counters(tree: ast.Module) -> set[str]:
    """The variables that `for` loops count with."""
    loops = (node for node in ast.walk(tree) if isinstance(node, ast.For | ast.comprehension))
    return {name for loop in loops if (name := counter_of(loop))}

"""Compile a loaded lesson to a plan, and note which pieces each section of its page holds."""

import ast
import json
import re
import textwrap
from dataclasses import replace

import yaml

from byhand.engine.script.syntax import bound_names
from byhand.engine.views.markup import Html, named, tag
from byhand.load import slips
from byhand.load.outline import yaml_problem
from byhand.load.prose import Prose
from byhand.model.lesson import Block, Compiled, Lesson, Piece, Section
from byhand.model.plan import Plan, Slot, hole


def compile_lesson(lesson: Lesson) -> Compiled:
    plan = Plan(lesson.id, lesson.sources["naive.py"], lesson.inputs, lesson.vary)
    prose, compiled = (
        Prose(lesson.folder, plan, bound_names(lesson.trees["naive.py"])),
        Compiled(plan),
    )
    for name, latex in lesson.outline.settings["symbols"].items():
        line = lesson.outline.lines["symbols"]
        try:
            plan.symbols[ast.unparse(ast.parse(name))] = prose.symbol(latex, line)
        except SyntaxError:
            prose.fault(line, f"symbols: {name} is not Python", "Use a name or an expression.")
    for section in lesson.outline.sections:
        before = len(prose.typed)
        pieces = _pieces(lesson, prose, section)
        compiled.sections[section.key] = (section.heading, pieces)
        if section.key == "by hand":
            plan.by_hand = [index for kind, index in pieces if kind == "prose"]
            compiled.typed_by_hand = prose.typed[before:]
    if not plan.by_hand:
        plan.by_hand = [len(plan.prose)]
        plan.prose.append(hole(prose.add(Slot("unaided", "By hand", 1))))
        _, others = compiled.sections.get("by hand", ("", []))
        compiled.sections["by hand"] = ("By hand", [("prose", plan.by_hand[0]), *others])
    for title, line in _plain_titles(lesson):
        for _, cause, fix in slips.in_title(title):
            prose.fault(line, cause, fix)
    compiled.links, compiled.typed, compiled.problems = prose.links, prose.typed, prose.problems
    return compiled


def _plain_titles(lesson: Lesson) -> list[tuple[str, int]]:
    """Words that also stand in the contents, in search or in messages, each with its line."""
    settings, lines = lesson.outline.settings, lesson.outline.lines
    return [
        (settings["title"], lines["title"]),
        *((label, lines["labels"]) for label in settings["labels"].values()),
        *((part.heading, part.line) for part in lesson.outline.sections),
        *((variant.title, variant.line) for variant in lesson.variants),
    ]


def _pieces(lesson: Lesson, prose: Prose, section: Section) -> list[Piece]:
    plan = prose.plan
    pieces: list[Piece] = []
    for block in section.blocks:
        if block.kind == "let":
            plan.lets.append(Slot("let", textwrap.dedent(block.text), block.line - 1))
        elif block.kind == "practice":
            practice = lesson.practices[len(plan.practices)]
            asks = {
                expression: str(named(Html(prose.inline(label, practice.line)), "value"))
                for expression, label in practice.asks.items()
            }
            question = prose.block(practice.question, block.line)
            if not re.search("\ue000", question):
                fix = "State the data with {{ name }}, so that a new problem shows its own."
                prose.fault(practice.line, "the question shows none of its data", fix)
            pieces.append(("practice", len(plan.practices)))
            plan.practices.append(replace(practice, asks=asks, question=question))
        elif block.kind in ("convention", "mistake"):
            variant = lesson.variants[len(plan.variants)]
            pieces.append(("variant", len(plan.variants)))
            plan.variants.append(replace(variant, reason=prose.block(variant.reason, block.line)))
        elif pieces and pieces[-1][0] == "prose":
            plan.prose[-1] += _html(prose, block)
        else:
            pieces.append(("prose", len(plan.prose)))
            plan.prose.append(_html(prose, block))
    return pieces


def _html(prose: Prose, block: Block) -> str:
    if block.kind == "prose":
        return prose.block(block.text, block.line)
    line = block.line - 1
    if not block.title:
        missing = "the figure's description" if block.kind == "figure" else "the question"
        prose.fault(line, f"{missing} is missing", f"Write it after ::: {block.kind}.")
    title = Html(prose.inline(block.title, line))
    if block.kind == "question":
        answer = Html(prose.block(block.text, block.line))
        return tag(
            "details.bh-fold.bh-question",
            tag("summary", tag("b", "Interview question: "), title),
            tag("div", answer),
        )
    try:
        spec = yaml.load(block.text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        source = json.dumps(dict(spec))
    except yaml.YAMLError as error:
        offset, cause, fix = yaml_problem(error)
        prose.fault(block.line + offset, cause, fix)
        return ""
    except (TypeError, ValueError):
        prose.fault(line, "the figure is not a Vega-Lite spec", "Give it data, mark and encoding.")
        return ""
    for names in re.findall(r'"drag": (\[.*?\]|"[^"]*"|\w+)', source):
        inputs = json.loads(names)
        if not (
            isinstance(inputs, list) and len(inputs) == 2 and {*inputs} <= {*prose.plan.inputs}
        ):
            prose.fault(line, "drag must name two inputs", "Write drag: [x, y].")
    return hole(prose.add(Slot("figure", source, line, title)))

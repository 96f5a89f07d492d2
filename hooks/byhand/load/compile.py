"""Compile a loaded lesson to a plan, and note which pieces each section of its page holds."""

import ast
import json
import re
import textwrap
from dataclasses import replace

import yaml

from byhand.engine.script.syntax import bound_names
from byhand.engine.views.markup import Html, named, tag
from byhand.load import typos
from byhand.load.front_matter import yaml_problem
from byhand.load.prose import Prose
from byhand.model.compiled import Compiled, CompiledSection, Piece, PieceKind
from byhand.model.folder import Script
from byhand.model.lesson import Block, BlockKind, Lesson, Section, SectionId
from byhand.model.plan import Plan, Slot, hole


def compile_lesson(lesson: Lesson) -> Compiled:
    """A lesson's plan and sections. Slips in its prose become problems, and stop nothing."""
    plan = Plan(lesson.id, lesson.sources[Script.NAIVE], lesson.inputs, lesson.front.vary)
    prose = Prose(lesson.folder, plan, bound_names(lesson.trees[Script.NAIVE]))
    compiled = Compiled(plan, links=prose.links, typed=prose.typed, problems=prose.problems)
    for name, latex in lesson.front.symbols.items():
        line = lesson.front.lines["symbols"]
        try:
            plan.symbols[ast.unparse(ast.parse(name))] = prose.symbol(latex, line)
        except SyntaxError:
            prose.fault(line, f"symbols: {name} is not Python", "Use a name or an expression.")
    absent = set(SectionId) - {SectionId.OTHER} - {section.id for section in lesson.sections}
    for section in [*lesson.sections, *(Section(id, "", 1) for id in absent)]:
        before = len(prose.typed)
        pieces = _pieces(lesson, prose, section)
        if section.id is SectionId.BY_HAND:
            if not any(piece.kind is PieceKind.PROSE for piece in pieces):
                pieces.insert(0, Piece(PieceKind.PROSE, len(plan.prose)))
                plan.prose.append(hole(prose.add(Slot("unaided", "By hand", 1))))
            plan.by_hand = [piece.position for piece in pieces if piece.kind is PieceKind.PROSE]
            compiled.typed_by_hand = prose.typed[before:]
        compiled.sections.append(CompiledSection(section.id, section.heading, pieces))
    compiled.sections.sort(key=lambda section: list(SectionId).index(section.id))
    for title, line in _plain_titles(lesson):
        for _, cause, fix in typos.in_title(title):
            prose.fault(line, cause, fix)
    return compiled


def _plain_titles(lesson: Lesson) -> list[tuple[str, int]]:
    """Words that also stand in the contents, in search or in messages, each with its line."""
    front, lines = lesson.front, lesson.front.lines
    return [
        (front.title, lines["title"]),
        *((label, lines["labels"]) for label in front.labels.values()),
        *((part.heading, part.line) for part in lesson.sections),
        *((variant.title, variant.line) for variant in lesson.variants),
    ]


def _pieces(lesson: Lesson, prose: Prose, section: Section) -> list[Piece]:
    plan = prose.plan
    pieces: list[Piece] = []
    for block in section.blocks:
        if block.kind is BlockKind.LET:
            plan.lets.append(Slot("let", textwrap.dedent(block.text), block.line - 1))
        elif block.kind is BlockKind.PRACTICE:
            practice = lesson.practices[len(plan.practices)]
            asks = {
                expression: str(named(Html(prose.inline(label, practice.line)), "value"))
                for expression, label in practice.asks.items()
            }
            question = prose.block(practice.question, block.line)
            if not re.search("\ue000", question):
                fix = "State the data with {{ name }}, so that a new problem shows its own."
                prose.fault(practice.line, "the question shows none of its data", fix)
            pieces.append(Piece(PieceKind.PRACTICE, len(plan.practices)))
            plan.practices.append(replace(practice, asks=asks, question=question))
        elif block.kind in (BlockKind.CONVENTION, BlockKind.MISTAKE):
            variant = lesson.variants[len(plan.variants)]
            pieces.append(Piece(PieceKind.VARIANT, len(plan.variants)))
            plan.variants.append(replace(variant, reason=prose.block(variant.reason, block.line)))
        elif pieces and pieces[-1].kind is PieceKind.PROSE:
            plan.prose[-1] += _html(prose, block)
        else:
            pieces.append(Piece(PieceKind.PROSE, len(plan.prose)))
            plan.prose.append(_html(prose, block))
    return pieces


def _html(prose: Prose, block: Block) -> str:
    if block.kind is BlockKind.PROSE:
        return prose.block(block.text, block.line)
    line = block.line - 1
    if not block.title:
        missing = "the figure's description" if block.kind is BlockKind.FIGURE else "the question"
        prose.fault(line, f"{missing} is missing", f"Write it after ::: {block.kind}.")
    title = Html(prose.inline(block.title, line))
    if block.kind is BlockKind.QUESTION:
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

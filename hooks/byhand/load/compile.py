"""Compile a loaded lesson to a plan, and note which pieces each section of its page holds."""

import json
import re
import textwrap

import yaml

from byhand.engine.explain.scope import INLINE_MATHS
from byhand.engine.views.markup import Html, tag, unseen
from byhand.load import typos
from byhand.load.conditions import unknown_values
from byhand.load.drafts import Draft, uniform
from byhand.load.front_matter import yaml_problem
from byhand.load.notation import add_notation
from byhand.load.prose import Prose
from byhand.model.catalogue import say
from byhand.model.compiled import HOLE, Compiled, CompiledSection, Piece, PieceKind, Typed, hole
from byhand.model.folder import Script
from byhand.model.lesson import Block, BlockKind, Lesson, Section, SectionId, slug
from byhand.model.plan import Let, Plan, PlannedPractice, PlannedVariant, Slot, SlotKind


def compile_lesson(lesson: Lesson) -> Compiled:
    """A lesson's plan and sections. Slips in its prose become problems, and stop nothing."""
    plan = Plan(lesson.id, lesson.sources[Script.NAIVE], lesson.inputs, lesson.front.vary)
    plan.forms, plan.story = lesson.forms, lesson.front.story
    compiled = Compiled(plan)
    compiler = _Compiler(lesson, compiled)
    absent = set(SectionId) - {SectionId.OTHER} - {section.id for section in lesson.sections}
    for section in [*lesson.sections, *(Section(id, "", 1) for id in absent)]:
        compiled.sections.append(compiler.section(section))
    compiled.sections.sort(key=lambda section: list(SectionId).index(section.id))
    for name, label in lesson.front.answers.items():
        line = lesson.front.lines[f"answers.{name}"]
        plan.answers[name] = compiler.prose.inline(label, line).passage()
    for fault in (*add_notation(plan, lesson), *unknown_values(plan)):
        compiler.spans.fault(fault.line, fault.message, fault.fix)
    for title, line in _plain_titles(lesson):
        compiled.typed.append(Typed(line, title))
        for typo in typos.in_title(title):
            compiler.spans.fault(line, typo.cause, typo.fix)
    return compiled


def _plain_titles(lesson: Lesson) -> list[tuple[str, int]]:
    """Words that also stand in the contents, in search or in messages, each with its line."""
    front, lines = lesson.front, lesson.front.lines
    return [
        (front.title, lines["title"]),
        (front.purpose, lines.get("purpose", 1)),
        *(
            (one.label, lines.get("labels", form.line))
            for form in lesson.forms
            for one in form.fields
        ),
        *((part.heading, part.line) for part in lesson.sections),
        *((variant.title, variant.line) for variant in lesson.variants),
    ]


class _Compiler:
    def __init__(self, lesson: Lesson, compiled: Compiled) -> None:
        self.lesson, self.compiled, self.plan = lesson, compiled, compiled.plan
        self.prose = Prose(lesson, compiled)
        self.spans = self.prose.spans

    def section(self, section: Section) -> CompiledSection:
        typed_before = len(self.compiled.typed)
        found: list[Piece | Draft] = []
        by_hand = section.id is SectionId.BY_HAND
        for block in section.blocks:
            made = self.block(block)
            if block.kind is BlockKind.FIGURE and section.id is SectionId.OPENING:
                assert isinstance(made, Draft)
                self.plan.figures.append(len(self.plan.prose))
                found.append(self.piece(made))  # it follows the reader, though the story does not
            elif isinstance(made, Draft) and found and isinstance(found[-1], Draft):
                found[-1] = found[-1].then(made)
            elif made is not None:
                found.append(made)
        if by_hand and not any(isinstance(made, Draft) for made in found):
            automatic = self.spans.add(Slot(SlotKind.AUTOMATIC, section.id, 1))
            found.insert(0, uniform(hole(automatic)))
        pieces = [self.piece(made) if isinstance(made, Draft) else made for made in found]
        if by_hand:
            self.plan.by_hand = [
                piece.position for piece in pieces if piece.kind is PieceKind.PROSE
            ]
        if (
            by_hand
            or section.id is SectionId.OPENING
            or any(
                n in slug(section.heading)
                for n in (SectionId.BY_HAND, slug(say("section.by-hand")))
            )
        ):
            self.compiled.decimals += self.compiled.typed[typed_before:]
        return CompiledSection(section.id, section.heading, pieces)

    def piece(self, draft: Draft) -> Piece:
        self.plan.prose.append(draft.passage())
        return Piece(PieceKind.PROSE, len(self.plan.prose) - 1)

    def block(self, block: Block) -> Piece | Draft | None:
        match block.kind:
            case BlockKind.PROSE:
                return self.prose.block(block.text, block.line)
            case BlockKind.LET:
                self.plan.lets.append(Let(textwrap.dedent(block.text), block.line - 1))
                return None
            case BlockKind.PRACTICE:
                return self.practice(block)
            case BlockKind.CONVENTION | BlockKind.MISTAKE:
                variant = self.lesson.variants[len(self.plan.variants)]
                reason = self.prose.block(variant.reason, block.line)
                self.plan.variants.append(PlannedVariant(variant, reason.passage()))
                return Piece(PieceKind.VARIANT, len(self.plan.variants) - 1)
            case BlockKind.QUESTION:
                return self.question(block)
            case BlockKind.FIGURE:
                return self.figure(block)
            case BlockKind.IF | BlockKind.CONCLUSION:
                return self.wrapped(block)

    def wrapped(self, block: Block) -> Draft:
        line = block.line - 1
        if block.kind is BlockKind.IF:
            index = self.spans.slot(SlotKind.IF, block.title, line)
        else:
            index = self.spans.add(Slot(SlotKind.CONCLUSION, "", line))
        self.plan.slots[index].passage = self.prose.block(block.text, block.line).passage()
        return uniform(hole(index))

    def practice(self, block: Block) -> Piece:
        practice = self.lesson.practices[len(self.plan.practices)]
        labels = {}
        for expression, words in practice.asks.items():
            label = self.prose.inline(words, practice.lines[expression])
            self.compiled.decimals.append(self.compiled.typed[-1])
            if not INLINE_MATHS.sub("", words).strip():
                label = label._replace(html=label.html + unseen(say("practice.value")))
            labels[expression] = label.passage()
        question = self.prose.block(practice.question, block.line)
        if not HOLE.search(question.html):
            fix = "State the data with {{ name }}, so that a new problem shows its own."
            self.spans.fault(practice.line, "the question shows none of its data", fix)
        self.plan.practices.append(PlannedPractice(practice, question.passage(), labels))
        return Piece(PieceKind.PRACTICE, len(self.plan.practices) - 1)

    def title(self, block: Block, what: str) -> Draft:
        if not block.title:
            self.spans.fault(
                block.line - 1, f"{what} is missing", f"Write it after ::: {block.kind}."
            )
        return self.prose.inline(block.title, block.line - 1)

    def question(self, block: Block) -> Draft:
        title, answer = self.title(block, "the question"), self.prose.block(block.text, block.line)
        lead = say("lesson.question")
        summary = tag("summary", tag("b", lead), Html(title.html))
        html = tag("details.bh-fold.bh-question", summary, tag("div", Html(answer.html)))
        return Draft(html, lead + title.text, lead + title.markdown).then(answer._replace(html=""))

    def figure(self, block: Block) -> Draft:
        caption, line = self.title(block, "the figure's description"), block.line - 1
        try:
            spec = yaml.load(block.text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            spec = dict(spec)
            condition, source = spec.pop("if", None), json.dumps(spec)
        except yaml.YAMLError as error:
            offset, cause, fix = yaml_problem(error)
            self.spans.fault(block.line + offset, cause, fix)
            return Draft()
        except TypeError, ValueError:
            self.spans.fault(
                line, "the figure is not a Vega-Lite spec", "Give it data, mark and encoding."
            )
            return Draft()
        for names in map(json.loads, re.findall(r'"drag": (\[.*?\]|"[^"]*"|\w+)', source)):
            if not (
                isinstance(names, list) and len(names) == 2 and {*names} <= {*self.plan.inputs}
            ):
                self.spans.fault(line, "drag must name two inputs", "Write drag: [x, y].")
        drawn = uniform(
            hole(self.spans.add(Slot(SlotKind.FIGURE, source, line, caption.passage())))
        )
        if condition is None:
            return drawn
        index = self.spans.slot(SlotKind.IF, str(condition), line)
        self.plan.slots[index].passage = drawn.passage()
        return uniform(hole(index))

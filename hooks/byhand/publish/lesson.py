"""Lay out one verified lesson. Links stay as `lesson:` and `asset:` until its page is known."""

import base64
import json
from typing import Any, NamedTuple

from byhand.engine.entry.fields import as_source
from byhand.engine.entry.form import TABLE
from byhand.engine.script.inputs import values_of, with_inputs
from byhand.engine.views.html import comparison_html
from byhand.engine.views.markup import Html
from byhand.model.catalogue import say
from byhand.model.compiled import CompiledSection, PieceKind
from byhand.model.evidence import Evidence
from byhand.model.folder import Script
from byhand.model.jobs import Role
from byhand.model.lesson import SectionId, slug
from byhand.model.numbers import shown
from byhand.model.report import Checks, PageSection, library_name
from byhand.model.solution import Part
from byhand.publish.code import Listing, changed_lines, previews
from byhand.publish.forms import controls_of
from byhand.publish.questions import questions_of
from byhand.publish.templating import macros

_MACROS = {
    SectionId.OPENING: "opening",
    SectionId.BY_HAND: "by_hand",
    SectionId.PLAIN_PYTHON: "plain_python",
    SectionId.LIBRARY: "library",
    SectionId.HONESTY: "honesty",
    SectionId.OTHER: "other",
}


class _Ran(NamedTuple):
    listing: Listing
    helpers: list[Listing]
    output: str
    plots: list[str]  # SVG in base 64


class Layout:
    """What the template lesson.html knows as `page`."""

    def __init__(self, evidence: Evidence, checks: Checks, drawings: dict[int, str]) -> None:
        assert evidence.naive.solution
        self._evidence, self._lesson = evidence, evidence.lesson
        self._parts, self._drawings = evidence.naive.solution.parts, drawings
        self._macros = macros("lesson")
        self.id, self.varies = self._lesson.id, bool(self._lesson.front.vary)
        front = self._lesson.front
        self.forms = [controls_of(form, named=not front.story) for form in self._lesson.forms]
        self.table, self.purpose = TABLE, front.purpose
        self.naive, self.library = map(self._ran, Script)
        self.data_files = list(previews(self._touched_files()))
        self.replay, self.parting = self._part(Part.REPLAY), self._part(Part.PARTING)
        self.checked, self.checks = _checked(checks), checks
        self.checked_forms = say("checked.solver", libraries=_libraries(checks))
        self.tolerance = f"{shown(checks.tolerance * 100)}%" if checks.tolerance else ""
        self.negligible = str(shown(checks.negligible)) if checks.negligible else ""

    def sections(self) -> list[PageSection]:
        """The whole lesson."""
        return [self._section(section) for section in self._evidence.compiled.sections]

    def demo(self) -> str:
        """The opening and the fields alone, for a front page."""
        return str(self._macros.demo(self, self._written(self._evidence.compiled.sections[0])[0]))

    def solver(self) -> str:
        """The fields, the answer and the working, for a page of their own."""
        naive, plan = self._evidence.naive, self._evidence.compiled.plan
        parts = naive.neutral.parts if naive.neutral else self._parts

        def laid(*names: str) -> Html:
            htmls = (Html(parts[name].with_drawings({})) for name in names)
            return Html("".join(map(self._macros.part, names, htmls, strict=True)))

        variants = [
            (variant, laid(Part.COMPARISON.numbered(n)), laid(Part.REASON.numbered(n)))
            for n, variant in enumerate(self._lesson.variants)
            if variant.follows_reader
        ]
        working, figures = (
            laid(*map(Part.PROSE.numbered, p)) for p in (plan.by_hand, plan.figures)
        )
        data = {name: as_source(value) for name, value in values_of(plan.inputs).items()}
        library = with_inputs(plan.forms[0].library, data, bare=True)
        listing = Listing(Script.LIBRARY, library)
        return str(
            self._macros.solver(self, laid(Part.ANSWER), working, figures, variants, listing)
        )

    def _section(self, section: CompiledSection) -> PageSection:
        written, search = self._written(section)
        html = getattr(self._macros, _MACROS[section.id])(self, written)
        return PageSection(section.id, *self._heading(section), str(html), search)

    def _heading(self, section: CompiledSection) -> tuple[str, list[str]]:
        """A section's heading and anchors."""
        if section.id in (SectionId.OPENING, SectionId.OTHER):
            return section.heading, [slug(section.heading)]
        if section.id is SectionId.LIBRARY and self.checks.libraries:
            # Each library has an anchor, so that a new import breaks no link.
            called = [library_name(call.partition(".")[0]) for call in self._lesson.front.calls]
            names = sorted(
                self.checks.libraries, key=lambda n: (n not in called[:1], n in ("NumPy", "pandas"))
            )
            heading = say("section.with-named-library", library=names[0])
            return heading, [f"with-{slug(name)}" for name in names]
        return say(f"section.{section.id}"), [section.id.value]

    def _written(self, section: CompiledSection) -> tuple[Html, str]:
        """The author's part of a section, as HTML and as text for search."""
        lay = {
            PieceKind.PROSE: self._prose,
            PieceKind.VARIANT: self._variant,
            PieceKind.PRACTICE: self._practice,
        }
        pieces = [lay[kind](position) for kind, position in section.pieces]
        return Html("".join(html for html, _ in pieces)), " ".join(text for _, text in pieces)

    def _part(self, name: str) -> Any:
        return self._macros.part(name, Html(self._parts[name].with_drawings(self._drawings)))

    def _prose(self, position: int) -> tuple[str, str]:
        name = Part.PROSE.numbered(position)
        return self._part(name), self._parts[name].search

    def _variant(self, position: int) -> tuple[str, str]:
        variant, compared = self._lesson.variants[position], self._evidence.comparison(position)
        assert compared
        kind = say(f"variant.{variant.kind}", script=variant.script)
        lines = changed_lines(self._lesson.sources[variant.script], variant.source)
        comparison = self._macros.part(
            Part.COMPARISON.numbered(position), comparison_html(compared)
        )
        reason = Part.REASON.numbered(position)
        html = self._macros.variant(variant, kind, lines, comparison, self._part(reason))
        return html, f"{kind}: {variant.title}. {self._parts[reason].search}"

    def _practice(self, position: int) -> tuple[str, str]:
        exercise = self._evidence.naive.exercises[position]
        answers = [
            vars(question) | {"label": ""} for question in questions_of(self._evidence, position)
        ]
        return self._macros.practice(self, position, exercise, json.dumps(answers)), exercise.search

    def _touched_files(self) -> dict[str, bytes]:
        """The folder's files that a run read, or else wrote, as that run had them."""
        evidence = self._evidence
        read = {
            k: v
            for k, v in self._lesson.folder.data_files.items()
            if f"{self.id}/{k}" in evidence.used
        }
        return evidence.library.wrote | evidence.naive.wrote | read

    def _ran(self, script: Script) -> _Ran:
        outcome = self._evidence.outcomes[Role(script)]
        helpers = [
            Listing(path.removeprefix(f"{self.id}/"), text)
            for path, text in outcome.helpers.items()
        ]
        return _Ran(
            listing=Listing(script, self._lesson.sources[script]),
            helpers=[helper for helper in helpers if not helper.is_only_a_docstring],
            output=outcome.runs[0].output,
            plots=[base64.b64encode(svg.encode()).decode() for svg in outcome.plots],
        )


def _libraries(checks: Checks) -> str:
    *first, last = [f"{k} {v}".strip() for k, v in checks.libraries.items()] or [Script.LIBRARY]
    return say("checked.both", first=", ".join(first), last=last) if first else last


def _checked(checks: Checks) -> str:
    others, declined = checks.other_data_sets, checks.declined_data_sets
    return say(
        "checked.sentence" if checks.shares_data else "checked.unshared",
        libraries=_libraries(checks),
        others=say("checked.others", count=others) if others else "",
        declined=say("checked.declined", count=declined) if declined else "",
        python=checks.python,
    )

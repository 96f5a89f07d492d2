"""Lay out one verified lesson. Links stay as `lesson:` and `asset:` until its page is known."""

import ast
import json
import re
from dataclasses import asdict

from byhand.engine.solver.entry import Shape, as_entry, shape_of
from byhand.engine.solver.solver import comparison
from byhand.engine.views.markup import Content, Html, counted, join, tag, unsearched
from byhand.model.compiled import CompiledSection, Piece, PieceKind
from byhand.model.folder import Script
from byhand.model.jobs import Evidence, Role
from byhand.model.report import Checks, PageSection
from byhand.publish import code
from byhand.publish.questions import questions_of

_UNSEARCHED = re.compile(
    r"<(section|article) [^>]*data-search-exclude.*?</\1>|<math.*?</math>|<!--.*?-->", re.DOTALL
)
_PINNED = tag("p.bh-pinned", "This part is for the lesson’s own data and code, not yours.")


def prose_of(html: str) -> str:
    """The words of a section, as escaped text."""
    html = re.sub(r"</?(?:em|strong|code|a)\b[^>]*>", "", _UNSEARCHED.sub(" ", html))
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def verified(checks: Checks) -> Html:
    names = [f"{name} {version}".strip() for name, version in checks.libraries.items()]
    twin = " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]])) or "library.py"
    text = f"naive.py agrees with {twin} on this data"
    if checks.other_data_sets:
        text += f" and on {counted(checks.other_data_sets, 'other data set')}"
    if checks.declined_data_sets:
        text += f" (it declined {checks.declined_data_sets} more)"
    same: Content = None
    if checks.same_result_as:
        same = [
            " It gives the same result as ",
            tag("a", href=f"lesson:{checks.same_result_as}"),
            ".",
        ]
    return tag(
        "p.bh-verified", tag("b", "Checked: "), f"{text}, under Python {checks.python}.", same
    )


class Layout:
    def __init__(self, evidence: Evidence, checks: Checks, figures: dict[int, str]) -> None:
        assert evidence.naive.solution
        self.evidence, self.lesson, self.plan = evidence, evidence.lesson, evidence.compiled.plan
        self.solution, self.figures, self.checks = evidence.naive.solution, figures, checks

    def sections(self) -> list[PageSection]:
        main = next((k for k in self.checks.libraries if k not in ("NumPy", "pandas")), None)
        library = main or next(iter(self.checks.libraries), "the library")
        bodies = [(s.heading, self._written(s)) for s in self.evidence.compiled.sections]
        placed = [
            bodies[0],
            ("By hand", join(self._form(), bodies[1][1])),
            ("In plain Python", join(bodies[2][1], self._naive())),
            (f"With {library}", join(bodies[3][1], self._library())),
            ("Honesty", tag("div.bh-honesty", bodies[4][1])),
        ]
        return [PageSection(heading, html, prose_of(html)) for heading, html in placed + bodies[5:]]

    def demo(self) -> Html:
        """The opening and the fields alone, for a front page."""
        checked = unsearched(tag("div.bh-stays", verified(self.checks)))
        return join(
            self._written(self.evidence.compiled.sections[0]), self._form(opened=True), checked
        )

    def _part(self, name: str) -> Html:
        html = re.sub(
            r"<!--figure (\d+)-->", lambda m: self.figures[int(m[1])], self.solution.parts[name]
        )
        return tag("div", Html(html), data_part=name)

    def _written(self, section: CompiledSection) -> Html:
        return join(map(self._piece, section.pieces))

    def _piece(self, piece: Piece) -> Html:
        kind, index = piece
        if kind is PieceKind.PROSE:
            return self._part(f"prose-{index}")
        return self._variant(index) if kind is PieceKind.VARIANT else self._practice(index)

    def _form(self, *, opened: bool = False) -> Html | None:
        fields = []
        for name, text in self.lesson.inputs.items():
            value = ast.literal_eval(text)
            entry, label = as_entry(value, value), self.lesson.front.labels.get(name)
            area = tag(
                "textarea",
                entry,
                name=name,
                rows=min(entry.count("\n") + 1 + len(entry) // 90, 8),
                spellcheck="false",
                autocapitalize="off",
                data_lines=shape_of(value) in (Shape.ROWS, Shape.LINES),
            )
            caption = tag("span", f"{label} " if label else None, tag("code", name))
            fields.append(tag("div.bh-field", tag("label", caption, area), tag("p.bh-error")))
        if not fields:
            return None
        buttons = [
            tag("button.bh-main", "Work it out", type="submit"),
            tag("button", "New example", type="button", data_do="example")
            if self.plan.vary
            else None,
            tag("button", "Reset", type="button", data_do="reset"),
            tag("button", "Copy link", type="button", data_do="share"),
        ]
        form = tag(
            "form",
            fields,
            tag("div.bh-buttons", buttons),
            tag("p.bh-status", role="status"),
            autocomplete="off",
        )
        summary = tag("summary", "Use your own numbers")
        return unsearched(tag("details.bh-fold.bh-own.bh-js", summary, form, open=opened))

    def _helpers(self, role: Script) -> list[Html]:
        return [
            tag(
                "details.bh-fold",
                tag("summary", "Helper: ", tag("code", name)),
                code.listing(name, source),
            )
            for path, source in self.evidence.outcomes[Role(role)].helpers.items()
            for name in [path.removeprefix(f"{self.lesson.id}/")]
            if not _is_only_a_docstring(source)
        ]

    def _naive(self) -> Html:
        summary = tag("summary", "Replay the run, step by step")
        return unsearched(
            code.listing("naive.py", self.plan.source, "naive"),
            self._helpers(Script.NAIVE),
            [code.data_file(name, data) for name, data in self.lesson.folder.data_files.items()],
            tag("details.bh-fold.bh-replay", summary, self._part("replay")),
            code.output(self.evidence.naive.runs[0].output, [], "naive"),
        )

    def _library(self) -> Html:
        library = self.evidence.library
        name = self.lesson.id.rpartition("/")[2]
        links = [
            tag(
                "a",
                text,
                href=f"asset:lessons/{self.lesson.id}.{suffix}",
                download=f"{name}.{suffix}",
            )
            for suffix, text in (("ipynb", "a notebook"), ("zip", "scripts"))
        ]
        listing = code.listing("library.py", self.lesson.sources[Script.LIBRARY])
        printed = code.output(library.runs[0].output, library.plots)
        return unsearched(
            tag(
                "div.bh-stays",
                _PINNED,
                listing,
                self._helpers(Script.LIBRARY),
                printed,
                verified(self.checks),
            ),
            tag("p.bh-take", "Take this lesson with you as ", links[0], " or as ", links[1], "."),
        )

    def _variant(self, index: int) -> Html:
        variant = self.plan.variants[index]
        kind = "Common mistake" if variant.kind == "mistake" else "Another convention"
        title = tag(
            "p.bh-card-title", tag("small", f"{kind}, in {variant.script}"), tag("b", variant.title)
        )
        data = [tag("code", f"{name} = {text}") for name, text in variant.data.items()]
        given = tag("p.bh-given", "With ", [[item, " "] for item in data]) if data else None
        change = unsearched(given, code.change(self.lesson.sources[variant.script], variant.source))
        compared = tag(
            "div", comparison(*self.evidence.comparison(index) or ()), data_part=f"compare-{index}"
        )
        stays = "" if variant.follows_reader else ".bh-stays"
        note = unsearched(_PINNED) if stays else None
        return tag(
            f"div.bh-card.bh-{variant.kind}{stays}",
            title,
            note,
            change,
            compared,
            self._part(f"reason-{index}"),
        )

    def _practice(self, index: int) -> Html:
        made = self.evidence.naive.exercises[index]
        fields = [
            tag(
                "div.bh-field",
                tag(
                    "label",
                    tag("span", Html(q.label)),
                    tag("input.bh-js", type="text", autocomplete="off"),
                ),
                tag("p.bh-verdict", role="status"),
            )
            for q in made.questions
        ]
        buttons = [
            tag("button.bh-main", "Check", type="submit"),
            tag("button", "Another one", type="button", data_do="another")
            if self.plan.vary
            else None,
        ]
        answers = json.dumps(
            [asdict(question) | {"label": ""} for question in questions_of(self.evidence, index)]
        )
        form = tag(
            "form",
            fields,
            tag("div.bh-buttons.bh-js", buttons),
            tag("p.bh-status", role="status"),
            data_questions=answers,
        )
        key = [tag("li", Html(q.label), ": ", tag("b", q.shown)) for q in made.questions]
        solution = tag(
            "article",
            tag("ul.bh-key", key),
            tag("div.bh-solution", Html(made.solution)),
            data_search_exclude="true",
        )
        fold = tag("details.bh-fold", tag("summary", "Worked solution"), solution)
        return tag(
            "div.bh-card.bh-practice",
            tag("div.bh-problem", Html(made.text)),
            unsearched(form),
            fold,
            data_practice=index,
        )


def _is_only_a_docstring(source: str) -> bool:
    return all(
        isinstance(s, ast.Expr) and isinstance(s.value, ast.Constant)
        for s in ast.parse(source).body
    )

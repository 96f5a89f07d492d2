"""Lay out one verified lesson. Links stay as `lesson:` and `asset:` until its page is known."""

import ast
import json
import re
from dataclasses import asdict

from byhand.engine.solver.entry import as_entry, shape_of
from byhand.engine.solver.solver import comparison
from byhand.engine.views.markup import Content, Html, counted, join, tag, unsearched
from byhand.model.lesson import Piece
from byhand.model.report import Checks, PageSection
from byhand.publish import code
from byhand.verify.checks import Verdict

_PLAIN, _LIBRARY = "in plain python", "with the library"
_PLACED = ("", "by hand", _PLAIN, _LIBRARY, "honesty")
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
    def __init__(self, verdict: Verdict, figures: dict[int, str]) -> None:
        assert verdict.naive.view
        self.verdict, self.lesson, self.plan = verdict, verdict.lesson, verdict.compiled.plan
        self.view, self.figures = verdict.naive.view, figures

    def sections(self) -> list[PageSection]:
        verdict, written = self.verdict, self.verdict.compiled.sections
        main = next(
            (k for k in verdict.checks.libraries if k not in ("NumPy", "pandas")),
            None,
        )
        library = main or next(iter(verdict.checks.libraries), "the library")
        placed = [
            ("", self._written("")),
            ("By hand", join(self._form(), self._written("by hand"))),
            ("In plain Python", join(self._written(_PLAIN), self._naive())),
            (f"With {library}", join(self._written(_LIBRARY), self._library())),
            ("Honesty", tag("div.bh-honesty", self._written("honesty"))),
        ]
        others = [
            (heading, self._written(k)) for k, (heading, _) in written.items() if k not in _PLACED
        ]
        return [PageSection(heading, html, prose_of(html)) for heading, html in placed + others]

    def demo(self) -> Html:
        """The opening and the fields alone, for a front page."""
        checked = unsearched(tag("div.bh-stays", verified(self.verdict.checks)))
        return join(self._written(""), self._form(opened=True), checked)

    def _part(self, name: str) -> Html:
        html = re.sub(
            r"<!--figure (\d+)-->", lambda m: self.figures[int(m[1])], self.view.parts[name]
        )
        return tag("div", Html(html), data_part=name)

    def _written(self, key: str) -> Html:
        return join(map(self._piece, self.verdict.compiled.sections.get(key, ("", []))[1]))

    def _piece(self, piece: Piece) -> Html:
        kind, index = piece
        if kind == "prose":
            return self._part(f"prose-{index}")
        return self._variant(index) if kind == "variant" else self._practice(index)

    def _form(self, *, opened: bool = False) -> Html | None:
        fields = []
        for name, text in self.lesson.inputs.items():
            value = ast.literal_eval(text)
            entry, label = as_entry(value, value), self.lesson.outline.settings["labels"].get(name)
            area = tag(
                "textarea",
                entry,
                name=name,
                rows=min(entry.count("\n") + 1 + len(entry) // 90, 8),
                spellcheck="false",
                autocapitalize="off",
                data_lines=shape_of(value) in ("rows", "lines"),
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

    def _helpers(self, role: str) -> list[Html]:
        return [
            tag(
                "details.bh-fold",
                tag("summary", "Helper: ", tag("code", name)),
                code.listing(name, source),
            )
            for path, source in self.verdict.outcomes[role].helpers.items()
            for name in [path.removeprefix(f"{self.lesson.id}/")]
            if not _is_only_a_docstring(source)
        ]

    def _naive(self) -> Html:
        summary = tag("summary", "Replay the run, step by step")
        return unsearched(
            code.listing("naive.py", self.plan.source, "naive"),
            self._helpers("naive"),
            [code.data_file(name, data) for name, data in self.lesson.folder.data_files.items()],
            tag("details.bh-fold.bh-replay", summary, self._part("replay")),
            code.output(self.verdict.naive.runs[0].output, [], "naive"),
        )

    def _library(self) -> Html:
        library = self.verdict.library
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
        listing = code.listing("library.py", self.lesson.sources["library.py"])
        printed = code.output(library.runs[0].output, library.plots)
        return unsearched(
            tag(
                "div.bh-stays",
                _PINNED,
                listing,
                self._helpers("library"),
                printed,
                verified(self.verdict.checks),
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
            "div", comparison(*self.verdict.comparisons[index]), data_part=f"compare-{index}"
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
        made = self.verdict.naive.exercises[index]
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
        answers = json.dumps([asdict(question) | {"label": ""} for question in made.questions])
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

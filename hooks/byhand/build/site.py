"""Lessons in their places: which page holds each, and what each marker becomes."""

import posixpath
import re
from collections import Counter
from dataclasses import dataclass, field
from html import escape, unescape
from typing import Any
from urllib.parse import quote, unquote

from byhand.build.course import Course
from byhand.build.settings import Settings
from byhand.load.pages import read_pages
from byhand.model.catalogue import say
from byhand.model.folder import normal
from byhand.model.lesson import SectionId, slug
from byhand.model.pages import Index, Marker, MarkerKind, Page
from byhand.model.problem import Problem
from byhand.model.report import Report
from byhand.publish.indexes import index_html
from byhand.publish.templating import macros
from byhand.verify.placing import marker_problems, placing_problems

ASSETS = "assets/byhand"
_LINK = re.compile(r'href="(lesson|solver|asset|page):([^"]*)"([^>]*>)(</a>)?')


@dataclass
class Heading:
    """A heading that the host must see, for its table of contents."""

    level: int
    id: str
    text: str


@dataclass
class Body:
    """HTML that the host must leave alone."""

    html: str
    search: str = ""  # plain text that stands in for it until search has been indexed


@dataclass
class Expansion:
    """What one marker becomes."""

    attributes: dict[str, str] = field(default_factory=dict)
    items: list[Heading | Body] = field(default_factory=list)


class Site:
    """A course, with the pages that show it."""

    def __init__(
        self,
        settings: Settings,
        course: Course | None = None,
        *,
        adds_pages: bool = False,
        rebases: bool = False,
    ) -> None:
        self.adds_pages = adds_pages  # whether the builder takes pages that are in no file
        self.rebases = rebases  # whether it reads even HTML's links as from a page's source file
        self.settings, self.course = settings, course or Course(settings.base)
        pages = read_pages(settings.base / settings.docs, settings.nav)
        self.pages = [page for page in pages if settings.shows(page.path)]
        self.homes = {name: page for page in reversed(self.pages) for name in page.lessons}
        choosers = (page for page in self.pages if page.has(Index.CHOOSER))
        self.chooser = min(choosers, key=lambda page: page.path == "index.md", default=None)
        self.solvers: dict[str, Page] = {}  # by lesson
        self.problems: list[Problem] = []
        self.leads: dict[str, list[str]] = {}

    def check(self, ids: list[str] | None = None, **options: Any) -> list[Problem]:
        """Verify these lessons or, with no ids, all of them and their places on pages."""
        found = self.course.check(self.settings.timeout, ids, **options)
        if ids is None:
            found += placing_problems(self.pages, self.settings.docs, self.course.reports)
        self.problems = sorted(set(found))
        self.leads = {}
        for name in (name for page in self.pages for name in page.lessons):
            for need in self.course.reports[name].needs if name in self.course.reports else []:
                self.leads.setdefault(need, []).append(name)
        self.solvers = self._solver_pages(self.chooser) if self.chooser else {}
        return self.problems

    def _solver_pages(self, chooser: Page) -> dict[str, Page]:
        folder = self.url(chooser.path).removesuffix("index.html").removesuffix(".html") or "solve"
        # Under `serve`, a broken lesson keeps its page, which shows its problems.
        reports = [r for r in self.course.reports.values() if r.solver or not r.sound]
        names = {r.id: slug(r.id.rpartition("/")[2]) for r in reports if r.id in self.homes}
        uses = Counter(names.values())
        taken, pages = {self.url(page.path) for page in self.pages}, {}
        for lesson, name in names.items():
            path = posixpath.join(folder, f"{name if uses[name] == 1 else slug(lesson)}.md")
            while self.url(path) in taken:
                path = path.replace(".md", "-solver.md")
            taken.add(self.url(path))
            title = say("solver.title", title=self.course.reports[lesson].title or lesson)
            pages[lesson] = Page(path, title, [Marker(1, "", MarkerKind.SOLVER, lesson)])
        return pages

    def loadable_solvers(self) -> dict[str, str]:
        """Each solver as the chooser's page would load it, by lesson."""
        found, layout = {}, macros("placing")
        for lesson, page in self.solvers.items():
            assert self.chooser
            # The builder never sees these, so their links start from the page's address.
            beside = posixpath.join(posixpath.dirname(self.url(self.chooser.path)), "index.html")
            made = self.expand(page.markers[0], beside)
            html = "".join(item.html for item in made.items if isinstance(item, Body))
            found[lesson] = str(layout.loaded(made.attributes, page.title, html))
        return found

    def marker_problems(self, marker: Marker, path: str) -> list[Problem]:
        """What is wrong with one marker of the page at `path`."""
        return list(marker_problems(marker, f"{self.settings.docs}/{path}", self.course.folders))

    def shown(self) -> list[Report]:
        """The lessons that some page includes. A draft's files are not published."""
        names = {marker.name for page in self.pages for marker in page.markers}
        return [report for report in self.course.reports.values() if report.id in names]

    def url(self, path: str) -> str:
        """A page's address, from the root of the site."""
        stem = posixpath.splitext(path)[0]
        folder, name = posixpath.split(stem)
        if name in ("index", "README"):
            return posixpath.join(folder, "" if self.settings.directory_urls else "index.html")
        return f"{stem}/" if self.settings.directory_urls else f"{stem}.html"

    def anchor(self, lesson_id: str) -> str:
        """The last part of the id, or all of it where that would clash on its page."""
        name = slug(lesson_id.rpartition("/")[2])
        page = self.homes.get(lesson_id)
        others = (
            [other.rpartition("/")[2] for other in page.lessons if other != lesson_id]
            if page
            else []
        )
        return slug(lesson_id) if name in map(slug, others) else name

    def link(self, html: str, path: str) -> str:
        """Point `lesson:`, `page:` and `asset:` links at their targets, as seen from one page."""
        up = self._to_root(path)

        def resolve(match: re.Match[str]) -> str:
            scheme, target, rest, empty = (
                match[1],
                normal(unescape(match[2])),
                match[3],
                match[4] or "",
            )
            if scheme == "solver" and target in self.solvers:
                title = escape(self.course.reports[target].title) if empty else ""
                return f'href="{up}{self._solver_address(target)}{rest}{title}{empty}'
            if scheme in ("asset", "page"):
                url = f"{ASSETS}/{target}" if scheme == "asset" else self.url(target)
                return f'href="{up}{quote(url)}"{rest}{empty}'
            name = normal(unquote(target))
            home, report = self.homes.get(name), self.course.reports.get(name)
            url = up + quote(self.url(home.path)) if home and home.path != path else ""
            title = escape(report.title if report else name) if empty else ""
            url += f"#{quote(self.anchor(name))}"
            return f'href="{url}" data-link="{escape(target)}"{rest}{title}{empty}'

        return _LINK.sub(resolve, html)

    def _to_root(self, path: str) -> str:
        return "../" * (path if self.rebases else self.url(path)).count("/")

    def _solver_address(self, lesson: str) -> str:
        if self.adds_pages:
            return f'{quote(self.url(self.solvers[lesson].path))}"'
        assert self.chooser
        # Instant navigation would not notice a new query, and leaves a link with a target alone.
        return f'{quote(self.url(self.chooser.path))}?method={quote(lesson)}" target="_self"'

    def assets(self, path: str) -> str:
        """The styles and script that the page at `path` needs."""
        return str(macros("placing").assets(self._to_root(path) + ASSETS))

    def expand(self, marker: Marker, path: str) -> Expansion:
        """What a marker becomes on the page at `path`: its lesson or list, or else its problems."""
        layout, reports = macros("placing"), self.course.reports
        if wrong := self.marker_problems(marker, path):
            return Expansion(items=[Body(str(layout.problems(wrong)))])
        if marker.kind is MarkerKind.INDEX:
            listed = index_html(Index(marker.name), path, self.pages, reports)
            return Expansion(items=[Body(self.link(listed, path))])
        report, anchor = reports[marker.name], self.anchor(marker.name)
        title = Heading(2, anchor, report.title or report.id)
        if wrong := [p for p in self.problems if not p.warning and p.lesson == report.id]:
            return Expansion(items=[title, Body(str(layout.problems(wrong)))])
        attributes = {"data-lesson": report.id, "data-anchor": anchor}
        if marker.kind is MarkerKind.DEMO:
            return Expansion(
                attributes | {"class": "bh-demo"}, [Body(self.link(report.demo, path))]
            )
        if marker.kind is MarkerKind.SOLVER:
            body = Body(self.link(report.solver, path), report.purpose)
            return Expansion(attributes | {"class": "bh-solver"}, [body])
        items: list[Heading | Body] = [title]
        for section in report.sections:
            html = section.html
            if section.id is SectionId.OPENING:
                html = str(layout.neighbours("lesson.builds-on", report.needs)) + html
            else:
                first, *others = (f"{anchor}--{name}" for name in section.anchors)
                items.append(Heading(3, first, section.heading))
                html = str(layout.anchors(others)) + html
            if section.id is SectionId.BY_HAND and report.id in self.solvers:
                html = str(layout.to_solver(report.id)) + html
            if section is report.sections[-1]:
                leads = list(dict.fromkeys(self.leads.get(report.id, [])))
                html += str(layout.neighbours("lesson.leads-to", leads))
            items.append(Body(self.link(html, path), section.search))
        return Expansion(attributes, items)

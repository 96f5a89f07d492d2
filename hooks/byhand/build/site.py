"""Lessons in their places: which page holds each, and what each marker becomes."""

import posixpath
import re
from dataclasses import dataclass, field
from html import escape, unescape
from typing import Any
from urllib.parse import quote, unquote

from byhand.build.course import Course
from byhand.build.settings import Settings
from byhand.load.pages import read_pages
from byhand.model.folder import normal
from byhand.model.lesson import SectionId, slug
from byhand.model.pages import Index, Marker, MarkerKind
from byhand.model.problem import Problem
from byhand.model.report import Report
from byhand.publish.indexes import index_html
from byhand.publish.templating import macros
from byhand.verify.placing import marker_problems, placing_problems

ASSETS = "assets/byhand"
_LINK = re.compile(r'href="(lesson|asset|page):([^"]*)"([^>]*>)(</a>)?')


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

    def __init__(self, settings: Settings, course: Course | None = None) -> None:
        self.settings, self.course = settings, course or Course(settings.base)
        pages = read_pages(settings.base / settings.docs, settings.nav)
        self.pages = [page for page in pages if settings.shows(page.path)]
        self.homes = {name: page for page in reversed(self.pages) for name in page.lessons}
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
        return self.problems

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
        up = "../" * self.url(path).count("/")

        def resolve(match: re.Match[str]) -> str:
            scheme, target, rest, empty = (
                match[1],
                normal(unescape(match[2])),
                match[3],
                match[4] or "",
            )
            if scheme != "lesson":
                url = f"{ASSETS}/{target}" if scheme == "asset" else self.url(target)
                return f'href="{up}{quote(url)}"{rest}{empty}'
            name = normal(unquote(target))
            home, report = self.homes.get(name), self.course.reports.get(name)
            url = up + quote(self.url(home.path)) if home and home.path != path else ""
            title = escape(report.title if report else name) if empty else ""
            url += f"#{quote(self.anchor(name))}"
            return f'href="{url}" data-link="{escape(target)}"{rest}{title}{empty}'

        return _LINK.sub(resolve, html)

    def assets(self, path: str) -> str:
        """The styles and script that the page at `path` needs."""
        return str(macros("placing").assets("../" * self.url(path).count("/") + ASSETS))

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
        items: list[Heading | Body] = [title]
        for section in report.sections:
            html = section.html
            if section.id is SectionId.OPENING:
                html = str(layout.neighbours("lesson.builds-on", report.needs)) + html
            else:
                first, *others = (f"{anchor}--{name}" for name in section.anchors)
                items.append(Heading(3, first, section.heading))
                html = str(layout.anchors(others)) + html
            if section is report.sections[-1]:
                leads = list(dict.fromkeys(self.leads.get(report.id, [])))
                html += str(layout.neighbours("lesson.leads-to", leads))
            items.append(Body(self.link(html, path), section.search))
        return Expansion(attributes, items)

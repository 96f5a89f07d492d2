"""Lists that are made from the whole course: `::: lessons NAME`."""

import posixpath
from collections.abc import Callable
from typing import TYPE_CHECKING

from byhand.engine.views.markup import Content, Html, counted, join, scroller, tag, unsearched
from byhand.model.pages import Page
from byhand.model.report import Report

if TYPE_CHECKING:
    from byhand.build.site import Site


def _chapters(site: "Site", path: str) -> list[Page]:
    folder = posixpath.join(posixpath.dirname(path), "")
    return [page for page in site.pages if page.path.startswith(folder) and page.lessons]


def _size(chapters: list[Page]) -> str:
    lessons = sum(len(page.lessons) for page in chapters)
    return f"{counted(lessons, 'lesson')} in {counted(len(chapters), 'chapter')}"


def _link(name: str) -> Html:
    return tag("a", href=f"lesson:{name}")


def _published(site: "Site") -> list[Report]:
    names = dict.fromkeys(name for page in site.pages for name in page.lessons)
    return [site.course.reports[name] for name in names if name in site.course.reports]


def _table(headings: list[str], rows: list[list[Content]]) -> Html:
    head = tag("thead", tag("tr", [tag("th", text, scope="col") for text in headings]))
    body = tag("tbody", [tag("tr", [tag("td", cell) for cell in row]) for row in rows])
    return unsearched(scroller(tag("table.bh-table.bh-index.bh-long", head, body)))


def contents(site: "Site", path: str) -> Html:
    chapters = _chapters(site, path)
    items = [
        tag(
            "li",
            tag("a", page.title, href=f"page:{page.path}"),
            tag("ul", [tag("li", _link(name), data_solvable=name) for name in page.lessons]),
        )
        for page in chapters
    ]
    size = tag("p", f"{_size(chapters)}.", tag("span.bh-progress"))
    return unsearched(size, tag("ol.bh-contents", items))


def books(site: "Site", path: str) -> Html:
    """A card for each page that holds a table of contents."""
    cards = [
        tag(
            "a",
            tag("b", page.title),
            tag("span", _size(_chapters(site, page.path))),
            href=f"page:{page.path}",
        )
        for page in site.pages
        if any((marker.kind, marker.name) == ("lessons", "contents") for marker in page.markers)
    ]
    return unsearched(tag("div.bh-books", cards))


def checks(site: "Site", path: str) -> Html:
    reports = _published(site)
    rows: list[list[Content]] = [
        [
            _link(report.id),
            ", ".join(f"{name} {version}" for name, version in done.libraries.items()),
            f"{done.other_data_sets}"
            + f" ({done.declined_data_sets} declined)" * bool(done.declined_data_sets),
            *(done.variants, done.claims, done.practice_problems),
            _link(done.same_result_as) if done.same_result_as else None,
        ]
        for report in reports
        for done in [report.checks]
    ]
    headings = [
        "Lesson",
        "Agrees with",
        "Other data sets",
        "Variants",
        "Claims",
        "Practice",
        "Same result as",
    ]
    python = [tag("p", f"Every run used Python {report.checks.python}.") for report in reports[:1]]
    return join(python, _table(headings, rows))


def calls(site: "Site", path: str) -> Html:
    found = [(call, r.id, trap) for r in _published(site) for call, trap in r.calls.items()]
    rows: list[list[Content]] = [
        [tag("code", Html(join(call).replace(".", ".<wbr>"))), _link(name), _with_code(trap)]
        for call, name, trap in sorted(found, key=lambda row: row[0].lower())
    ]
    return _table(["Call", "Lesson", "Watch for"], rows)


def _with_code(text: str) -> Html:
    return join(tag("code", part) if n % 2 else part for n, part in enumerate(text.split("`")))


INDEXES: dict[str, Callable[["Site", str], Html]] = {
    index.__name__: index for index in (contents, books, checks, calls)
}

"""Lists that are made from the whole course: `::: lessons NAME`."""

import posixpath

from byhand.model.pages import Index, MarkerKind, Page
from byhand.model.report import Report
from byhand.publish.templating import macros


def index_html(index: Index, path: str, pages: list[Page], reports: dict[str, Report]) -> str:
    """One of the lists, as the page at `path` shows it."""
    layout = macros("indexes")
    names = dict.fromkeys(name for page in pages for name in page.lessons)
    published = [reports[name] for name in names if name in reports]
    match index:
        case Index.CONTENTS:
            return str(layout.contents(_chapters(pages, path)))
        case Index.BOOKS:
            return str(layout.books([(p, _chapters(pages, p.path)) for p in pages if _is_book(p)]))
        case Index.CHECKS:
            return str(layout.checks(published))
        case Index.CALLS:
            rows = [(call, r.id, trap) for r in published for call, trap in r.calls.items()]
            return str(layout.calls(sorted(rows, key=lambda row: row[0].lower())))


def _chapters(pages: list[Page], path: str) -> list[Page]:
    folder = posixpath.join(posixpath.dirname(path), "")
    return [page for page in pages if page.path.startswith(folder) and page.lessons]


def _is_book(page: Page) -> bool:
    return any((m.kind, m.name) == (MarkerKind.INDEX, Index.CONTENTS) for m in page.markers)

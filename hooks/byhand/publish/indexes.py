"""Lists that are made from the whole course: `::: lessons NAME`."""

import posixpath
from dataclasses import dataclass, field

from byhand.model.pages import Index, Page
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
            return str(
                layout.books(
                    [(p, _chapters(pages, p.path)) for p in pages if p.has(Index.CONTENTS)]
                )
            )
        case Index.CHECKS:
            return str(layout.checks(published))
        case Index.CHOOSER:
            solvable = [report for report in published if report.solver]
            by_title = sorted(solvable, key=lambda r: r.title.casefold().removeprefix("the "))
            return str(layout.chooser(_tree(solvable), by_title))
        case Index.CALLS:
            rows = [(call, r.id, trap) for r in published for call, trap in r.calls.items()]
            return str(layout.calls(sorted(rows, key=lambda row: row[0].lower())))


def _chapters(pages: list[Page], path: str) -> list[Page]:
    folder = posixpath.join(posixpath.dirname(path), "")
    return [page for page in pages if page.path.startswith(folder) and page.lessons]


@dataclass
class _Branch:
    """What follows from the reader's answers so far."""

    methods: list[Report] = field(default_factory=list)
    answers: dict[str, _Branch] = field(default_factory=dict)


def _tree(reports: list[Report]) -> _Branch:
    root = _Branch()
    for report in reports:
        for path in report.choose:
            branch = root
            for answer in path.split(">"):
                branch = branch.answers.setdefault(" ".join(answer.split()), _Branch())
            branch.methods.append(report)
    return root

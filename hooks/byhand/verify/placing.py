"""Whether pages and lessons fit together."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial

from byhand.model.pages import Index, Marker, MarkerKind, Page
from byhand.model.problem import Problem, unknown_lesson
from byhand.model.report import Report


def marker_problems(marker: Marker, file: str, known: Collection[str]) -> Iterator[Problem]:
    """A marker in the page `file` must name a list, or one of the `known` lessons."""
    if marker.kind is not MarkerKind.INDEX:
        if marker.name not in known:
            yield Problem(file, marker.line, *unknown_lesson(marker.name, known))
    elif marker.name not in list(Index):
        fix = f"Use one of: {', '.join(Index)}."
        yield Problem(file, marker.line, f"there is no list {marker.name}", fix)


def placing_problems(pages: list[Page], docs: str, reports: dict[str, Report]) -> Iterator[Problem]:
    """Each lesson should be on a page, just once there, and so must those that it links to."""
    for page in pages:
        file, counts = f"{docs}/{page.path}", Counter[str]()
        for marker in page.markers:
            yield from marker_problems(marker, file, reports)
            counts[marker.name] += marker.kind is not MarkerKind.INDEX
            if counts[marker.name] > 1:
                cause = f"{marker.name} is on this page twice"
                yield Problem(file, marker.line, cause, "Link to it instead.")
    shown = {marker.name for page in pages for marker in page.markers}
    whole = {name for page in pages for name in page.lessons}
    for report in reports.values():
        problem = partial(Problem.of, report.id, "lesson.md")
        if report.id not in shown:
            fix = f"Add the line ::: lesson {report.id} to a page."
            yield problem(1, "no page includes this lesson", fix, warning=True)
            continue
        for target, line in report.links.items():
            if target in reports and target not in whole:
                cause = f"the link to {target} is dead: no page includes that lesson"
                yield problem(line, cause, f"Add the line ::: lesson {target} to a page.")

"""Checks that concern more than one lesson."""

from collections.abc import Collection, Iterator
from functools import partial

from byhand.model.problem import Problem, unknown_lesson
from byhand.model.report import Report
from byhand.model.results import disagreement


def between_lessons(reports: dict[str, Report], known: Collection[str]) -> Iterator[Problem]:
    """Links must name lessons, twins agree, and prerequisites form no circle."""
    for report in reports.values():
        problem = partial(Problem.of, report.id, "lesson.md")
        for target, line in report.links.items():
            if target not in known:
                yield problem(line, *unknown_lesson(target, known))
        twin = reports.get(report.checks.same_result_as)
        if twin is report:
            cause = "same_result_as names this lesson itself"
            yield problem(report.links[report.id], cause, "Name another lesson.")
        elif twin and twin.checks.result:
            results = report.checks.result, twin.checks.result
            if how := disagreement(*results, (report.id, twin.id)):
                fix = "Give both lessons the same data, or remove same_result_as."
                yield problem(report.links[twin.id], f"same_result_as fails\n{how}", fix)
        if loop := _loop_of_needs(report, reports):
            cause = f"the prerequisites go round in a circle: {' → '.join(loop)}"
            yield problem(report.links[loop[1]], cause, "Remove one of them.")


def _loop_of_needs(start: Report, reports: dict[str, Report]) -> list[str]:
    paths, seen = [[start.id]], set()
    while paths:
        path = paths.pop()
        for need in reports[path[-1]].needs:
            if need == start.id:
                return [*path, need]
            if need in reports and need not in seen:
                seen.add(need)
                paths.append([*path, need])
    return []

"""Tell the author where Python's own run and the working on paper give different answers."""

import math
from collections.abc import Iterator
from typing import Any

from byhand.model.evidence import Evidence
from byhand.model.folder import Script
from byhand.model.numbers import fits_a_float
from byhand.model.problem import Problem
from byhand.model.results import difference, last_decimal, parts_of
from byhand.model.solution import Answer
from byhand.verify.running import line_naming

_FIX = (
    "The library has confirmed only Python's answer. Make the script safe from binary rounding, "
    "or choose other data. If the lesson is about floats, set arithmetic: binary."
)


def paper_warnings(evidence: Evidence) -> Iterator[Problem]:
    """On the lesson's data and on each practice problem's."""
    lesson, naive = evidence.lesson, evidence.naive
    found = []
    if naive.solution and naive.solution.parted:
        found.append(
            (Script.NAIVE.value, line_naming(lesson, Script.NAIVE), *naive.solution.parted)
        )
    for practice, exercise in zip(lesson.practices, naive.exercises, strict=False):
        found.append(
            (
                "lesson.md",
                practice.line,
                naive.run_on(practice.data).answer,
                Answer(exercise.result),
            )
        )
    for file, line, python, paper in found:
        if paper.failure or _really_differ(python.result, paper.result):
            cause = f"Python's answer is not the one on paper\nPython: {python}\non paper: {paper}"
            yield Problem.of(lesson.id, file, line, cause, _FIX, warning=True)


def _really_differ(python: str, paper: str) -> bool:
    """By more than a half that is rounded the other way, or a float's last digits."""
    ours, theirs = parts_of(python), parts_of(paper)
    unit = last_decimal([ours, theirs]) * 1.001

    def near(a: Any, b: Any) -> bool:
        if not (isinstance(a, float) and fits_a_float(a) and fits_a_float(b)):
            return bool(a == b)
        return math.isclose(a, b, rel_tol=1e-9, abs_tol=unit if unit < 0.05 else 0) or (
            b == 0 and abs(float(a)) < 1e-9
        )

    return bool(difference(ours, theirs, near))

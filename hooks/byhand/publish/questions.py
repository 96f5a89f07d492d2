"""A practice problem's questions, with the wrong answers that changes to library.py give."""

from collections.abc import Iterator
from dataclasses import replace

from byhand.model.evidence import Evidence
from byhand.model.folder import Script
from byhand.model.jobs import Role
from byhand.model.numbers import is_finite, to_places
from byhand.model.results import last_decimal, leaves, parse
from byhand.model.solution import Question, Slip


def questions_of(evidence: Evidence, position: int) -> list[Question]:
    """The questions of one practice problem, each with every slip that is known for it."""
    exercise = evidence.naive.exercises[position]
    changed = [
        (variant.title, run.answer.result)
        for n, variant in enumerate(evidence.lesson.variants)
        if variant.script is Script.LIBRARY
        for run in evidence.outcomes[Role(Script.LIBRARY, n)].runs[1 + position :][:1]
    ]
    return [
        replace(question, slips=[*question.slips, *_slips(question, exercise.result, changed)])
        for question in exercise.questions
    ]


def _slips(question: Question, result: str, changed: list[tuple[str, str]]) -> Iterator[Slip]:
    """Only RESULT is known of the library, so this helps a question that asks for a part of it."""
    usual = list(leaves(parse(result)))
    places = len(f"{last_decimal([usual]):.12f}".rstrip("0").partition(".")[2])
    asked = float(to_places(question.answer, places))
    for title, text in changed:
        other = list(leaves(parse(text)))
        hits = [c for u, c in zip(usual, other, strict=False) if u == asked]
        if len(other) == len(usual) and len(hits) == 1 and is_finite(hits[0]) and hits[0] != asked:
            yield Slip(float(hits[0]), title)

"""Let a practice problem name the wrong answers that a change to library.py gives."""

from byhand.model import results
from byhand.model.numbers import is_finite, rounded
from byhand.model.solution import Exercise


def add_slips(made: Exercise, title: str, changed_result: str) -> None:
    """Only RESULT is known of the library, so this helps a question that asks for a part of it."""
    usual, changed = (
        list(results.leaves(results.parse(text))) for text in (made.result, changed_result)
    )
    places = len(f"{results.last_decimal([usual]):.12f}".rstrip("0").partition(".")[2])
    for question in made.questions if len(changed) == len(usual) else []:
        asked = float(rounded(question.answer, places).value)
        hits = [c for u, c in zip(usual, changed, strict=True) if u == asked]
        if len(hits) == 1 and is_finite(hits[0]) and hits[0] != asked:
            question.slips.append((float(hits[0]), title))

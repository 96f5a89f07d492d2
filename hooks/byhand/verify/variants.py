"""Whether each convention and mistake still does what its block says."""

from collections.abc import Iterator

from byhand.model.evidence import Evidence
from byhand.model.lesson import Variant
from byhand.model.problem import Problem
from byhand.model.results import disagreement
from byhand.model.solution import Answer


def variant_problems(evidence: Evidence, *, doubted: bool) -> Iterator[Problem]:
    """A variant must give another answer, or raise just what it declares."""
    lesson = evidence.lesson
    for position, variant in enumerate(lesson.variants):
        compared = evidence.comparison(position)
        if doubted and compared and not compared.changed.failure:
            continue  # the wrong script may be the very mistake
        if compared and (stale := _staleness(variant, *compared)):
            cause, fix = stale
            yield lesson.problem("lesson.md", variant.line, f"“{variant.title}” {cause}", fix)


def _staleness(variant: Variant, usual: Answer, changed: Answer) -> tuple[str, str] | None:
    if usual.failure:
        return f"has data that the lesson's script refuses: {usual}", "Choose other data."
    if changed.failure and (raised := changed.failure.exception) != (variant.raises or None):
        fix = f"Mend the change or, if that is the point, add the line: raises {raised}"
        return f"no longer applies: it ends in {changed}", fix
    if changed.failure:
        return None
    if variant.raises:
        return f"no longer raises {variant.raises}", "Rewrite it or remove it."
    if not changed.result:
        return "prints no RESULT", "Keep the RESULT line."
    if not disagreement(usual.result, changed.result):
        fix = "Remove it, or give it data that shows the difference: with x = [...]"
        return f"no longer differs: both give {usual}", fix
    return None

"""A test with the numbers of one moment put in."""

import ast

from byhand.engine.trace.origins import Origins
from byhand.engine.trace.steps import Step, find
from byhand.engine.working.boxes import Row, Sign
from byhand.engine.working.calculator import MOST_EXTRA_DIGITS
from byhand.engine.working.terms import number
from byhand.engine.working.typesetting import typeset
from byhand.engine.working.vocabulary import Vocabulary
from byhand.model.numbers import is_finite
from byhand.model.pencil import as_typed


def compared(step: Step, vocabulary: Vocabulary, origins: Origins) -> Row | None:
    """How the two sides of an `if` stood, with the digits that tell them apart."""
    test = find(step.values, node := step.site.node.test)
    if not (test and isinstance(node, ast.Compare) and len(node.ops) == 1):
        return None
    sides = [find(test.parts, side) for side in (node.left, *node.comparators)]
    terms = [
        number(as_typed(side.value), origins.recorded(side, step), vocabulary.style_of(side.node))
        for side in sides
        if side and is_finite(side.value)
    ]
    if len(terms) < 2:
        return None
    left, right = terms
    sign = "<" if left.value < right.value else ">" if left.value > right.value else "="
    for extra in range(MOST_EXTRA_DIGITS):
        a, b = left.written(extra).value, right.written(extra).value
        if sign == ("<" if a < b else ">" if a > b else "="):
            return Row([typeset(left, extra), Sign(sign), typeset(right, extra)])
    return None

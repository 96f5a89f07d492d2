"""What the words at the head of a column or a row say about it."""

import re

from byhand.model.forms import Field, Shape

TOTAL = re.compile(r"(?i)(?:(?:grand|row|column) )?(?:totals?|sums?|Σ):?")
# These may name a statistic, but also a variable, a category or a person.
STATISTIC = re.compile(
    r"(?i)(?:sample )?(?:all|overall|means?|average|avg|median|n|size|count|min(?:imum)?"
    r"|max(?:imum)?|range|var(?:iance)?|s|sem?|s\.?d"
    r"|(?:std?|standard)\.? ?(?:dev\w*|err\w*)?(?:\.[sp])?)[.:]?"
)
INDEX = re.compile(r"(?i)(.*[ _])?(id|no\.|#)|index|row|obs(ervation)?|subject|case|unnamed: 0")
FREQUENCY = re.compile(r"(?i)f|freq.*|counts?|tally")
_ALIKE = {"f": "frequency", "n": "size", "sd": "deviation", "true": "actual", "label": "class"}


def _words(text: str) -> set[str]:
    words = {word.removesuffix("s") or word for word in re.findall(r"[^\W_]+", text.casefold())}
    words -= {"the", "of", "each", "a", "for", "in", "or", "one"}
    return words | {_ALIKE[word] for word in words & _ALIKE.keys()}


def _likeness(heading: str, field: Field) -> int:
    if heading.casefold() in (field.name, field.label.casefold() or None):
        return 9
    theirs = _words(f"{field.name} {field.label}")
    return sum(
        any(word == other or (len(word) > 3 and word[:4] == other[:4]) for other in theirs)
        for word in _words(heading)
    )


def fields_named(headings: list[str], targets: list[Field]) -> dict[int, Field]:
    """The list that each heading names, where a heading and a list are each other's best match."""
    lists = [one for one in targets if one.shape is Shape.LIST]
    scores = [[_likeness(heading, one) for one in lists] for heading in headings]
    return {
        n: one
        for n, row in enumerate(scores)
        for k, one in enumerate(lists)
        if row[k] and sum(s >= row[k] for s in [*row, *(other[k] for other in scores)]) == 2
    }

"""Which rows of a long table are shown."""

from byhand.model.catalogue import say

MOST_ROWS = 30


def shown_rows(size: int) -> list[int | str]:
    """The positions of the rows to show, with words in place of any that are left out."""
    if size <= MOST_ROWS:
        return list(range(size))
    return [*range(12), say("value.more-rows", count=size - 15), *range(size - 3, size)]

"""Read the arguments that the calls for working and for tables have in common."""

import re

from byhand.model.problem import Unfit

_LABELLED = re.compile(r"((?:\\\(.+?\\\)|[^:\[\]{}\"])+): (.+)", re.DOTALL)


def quoted(text: object) -> str:
    """The text of a name or an expression. Anything else is the author's slip."""
    if not isinstance(text, str):
        raise Unfit("this takes a name or an expression as text", 'Put it in quotes: work("x").')
    return text


def split_label(text: str) -> tuple[str, str]:
    """`"Label: expression"` as its two parts. The label is optional."""
    match = _LABELLED.fullmatch(quoted(text))
    if match and not re.search(r"(?<!\\)\blambda\b[\w, ]*$", match[1] if "(" in match[1] else ""):
        return match[1], match[2].strip()
    return "", text.strip()


def choose[Item](items: list[Item], at: int | str, what: str, option: str = "at") -> list[Item]:
    """The items that an `at` option picks. `what` says what happened that many times."""
    if at == "all":
        return items
    if not isinstance(at, int) or not 0 < abs(at) <= len(items):
        raise Unfit(
            f"{option}={at!r}, but {what} {len(items)} time(s)", 'Count from 1, or say "all".'
        )
    return [items[at - (at > 0)]]

"""Check the decimals that an author typed into prose."""

import re
from collections.abc import Iterator
from fractions import Fraction
from unicodedata import normalize

from byhand.model.compiled import Typed
from byhand.model.numbers import to_places
from byhand.model.pencil import Pencil
from byhand.model.problem import Fault
from byhand.model.typed_numbers import readings

_DECIMAL = re.compile(
    r"(?<![\w.])(?<!\d,)((?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]*)\.[0-9]+)(?!\d|\.\d|[eE]-?\d)(\s?\\?%)?"
    r"(?:\s*(?:×|x|\\times|\\cdot)\s*10(?:\^\{?([-−]?[0-9]+)|(⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)))?"
)
_NOT_A_QUANTITY = re.compile(
    r"\]\([^)]*\)|\w+://\S+|<[^<>]*>|\[[\d.]+(?:e[mx]|pt)\]|\\hspace\{.*?\}|"
    r"(?i:section|chapter|figure|table|equation|example|exercise|theorem|version|python)"
    r" \(?\d+\.\d+"
)


def stray_decimals(pieces: list[Typed], numbers: set[float]) -> Iterator[Fault]:
    """Decimals that match no value of the run, however it is rounded."""
    for line, text in _lines(pieces):
        for match in _DECIMAL.finditer(_NOT_A_QUANTITY.sub(" ", text.replace("{,}", ","))):
            typed, places = next(((r.value, r.places or 0) for r in readings(match[1])), (0, 0))
            power = int(normalize("NFKC", match[3] or match[4] or "0").replace("−", "-"))
            scales = {1, 100 if match[2] else 1, Fraction(10) ** -max(-400, min(power, 400))}
            if not any(to_places(Pencil(n) * s, places) == typed for n in numbers for s in scales):
                fix = (
                    f"Write {{{{ name }}}} for a value, or {{{{ {match[1]} }}}} for a constant. "
                    f'In the label of a step or a column, write f"… {{{match[1]}}} …".'
                )
                yield Fault(
                    line,
                    f"{match[1]} is typed out, and matches no value of the run",
                    fix,
                    untrue=True,
                )


def has_decimals(pieces: list[Typed]) -> bool:
    """Whether there is any typed decimal to check."""
    return any(_DECIMAL.search(text) for _, text in pieces)


def _lines(pieces: list[Typed]) -> Iterator[tuple[int, str]]:
    for first, text in pieces:
        yield from enumerate(text.split("\n"), first)

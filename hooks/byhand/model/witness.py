"""What a run says of each answer before any rounding, and when two such numbers agree."""

import itertools
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from byhand.model.numbers import fits_a_float
from byhand.model.results import difference, leaves

RESULT = "RESULT"
LEADING_DIGITS = 1e-3  # the relative difference allowed, however small the numbers are
_FLOAT_ERROR = 1e-9


@dataclass(frozen=True, slots=True)
class Measured:
    """One number of an answer."""

    given: Any  # as it was printed or, for a compared variable, as it was held
    places: int | None = None  # the decimals that the script asked for, if it rounded
    # What it was before rounding. There are several if different values rounded to the same.
    before: tuple[float, ...] = ()
    places_filled: int = 1  # how many numbers of the answer those became; 0 if not all did
    residue: bool = False  # it is 0 but for the error of floats

    def __repr__(self) -> str:
        return " or ".join(dict.fromkeys(map(repr, self.before or [self.given])))


type Witnessed = dict[str, Any]  # RESULT or a variable → its value, with numbers Measured


class Allowance(NamedTuple):
    """A lesson's own settings for a twin that is another approximation."""

    tolerance: float = 0.0  # a relative difference
    negligible: float = 0.0  # two numbers below this both count as 0


@dataclass(frozen=True)
class Standard:
    """How closely two runs on one data set must agree."""

    allowance: Allowance
    zero: float  # the most that floats can leave where the true answer is 0

    def agree(self, ours: Any, theirs: Any) -> bool:
        """Whether one element of naive.py's answer agrees with the other script's."""
        if not (isinstance(ours, Measured) and isinstance(theirs, Measured)):
            return bool(getattr(ours, "given", ours) == getattr(theirs, "given", theirs))
        if not (ours.before and theirs.before):
            return self._agree_as_given(ours, theirs)
        if ours.before == theirs.before:
            return True
        half = _half_unit(ours, theirs)
        grid = [[self._near(a, b, half, ours.residue) for b in theirs.before] for a in ours.before]
        # Each value that is surely in one answer must be among those that the other may hold.
        sides: list[tuple[Measured, Measured, Any]] = [
            (ours, theirs, grid),
            (theirs, ours, zip(*grid, strict=True)),
        ]
        matched = [
            all(map(any, rows))
            for side, other, rows in sides
            if 0 < side.places_filled <= (other.places_filled or math.inf)
        ]
        return all(matched) if matched else any(map(any, grid))

    def _agree_as_given(self, ours: Measured, theirs: Measured) -> bool:
        """Where a script did not round, or not by any means that we see, its digits are all."""
        if ours.given == theirs.given:
            return True
        exact = all(isinstance(one.given, int) and not one.before for one in (ours, theirs))
        if exact and not self.allowance.tolerance:
            return False
        half = _half_unit(ours, theirs)
        pairs = itertools.product(ours.before or [ours.given], theirs.before or [theirs.given])
        return any(
            abs(a - b) <= half * (1 + 1e-6) or self._near(a, b, half, ours.residue)
            for a, b in pairs
        )

    def _near(self, a: float, b: float, half: float, residue: bool) -> bool:
        gap, size = abs(a - b), max(abs(a), abs(b))
        if a == b or not math.isfinite(gap):
            return a == b
        if size < self.allowance.negligible:
            return True
        if (residue or a == 0) and abs(b) <= max(self.zero, 1000 * abs(a)) and gap <= (half or gap):
            return True
        allowed = min(half, size * LEADING_DIGITS)
        return gap <= max(allowed, size * max(self.allowance.tolerance, _FLOAT_ERROR))


def _half_unit(*numbers: Measured) -> float:
    places = [number.places for number in numbers if number.places is not None]
    return 0.5 * 10.0 ** -max(places) if places else 0.0


def standard_for(ours: Witnessed, size: float, allowance: Allowance) -> Standard:
    """The standard for a run with these answers, whose largest datum has this size."""
    # No tolerance can be relative to 0, so there it is taken of the largest answer.
    largest = size_of(leaf.given for leaf in leaves(ours) if isinstance(leaf, Measured))
    return Standard(allowance, max(1e-13 * size**2, 1e-11, allowance.tolerance * largest))


def differences_in(
    ours: Witnessed, theirs: Witnessed, standard: Standard
) -> Iterator[tuple[str, str]]:
    """The name of each answer that differs, with the first place at which it does."""
    for name in (name for name in ours if name in theirs):
        if found := difference(ours[name], theirs[name], standard.agree):
            place, a, b = found
            yield (
                name,
                f"{name}{place} is {repr(a)[:300]} in naive.py\nand {repr(b)[:300]} in library.py",
            )


def size_of(values: Iterable[Any]) -> float:
    """The size of the largest number in some data."""
    return max((abs(float(v)) for v in leaves(list(values)) if fits_a_float(v)), default=0.0)

"""Check the equations that an author typed, with a run's values in their places."""

import re
import sys
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from byhand.model.arithmetic import Arithmetic, Operation, TypedSum
from byhand.model.compiled import HOLE, Typed
from byhand.model.numbers import percent, shown
from byhand.model.problem import Fault
from byhand.model.solution import Said
from byhand.model.typed_numbers import readings
from byhand.verify.chains import chains_in, is_a_count
from byhand.verify.intervals import Interval, range_of
from byhand.verify.sides import Manner, NotArithmetic, Taken, manners_for, parse_side
from byhand.verify.tokens import CARET, Kind, Token, texts_in, tokens_of

_DECIMAL_COMMA = re.compile(r"\d\{?,\}?(?:\d\d?|\d{4,})(?!\d)|(?<!\d)0\{?,\}?\d")
_OWN_E = re.compile(r"⟦[^⟧]*(?<![\w\\])e(?![a-zA-Z^\d])")
_UNIT = re.compile(r" [^\W\d]\S*(?= [=≈])")
_LAST_DIGIT, _SMALLEST = Fraction(1, 10**15), Fraction(sys.float_info.min)


class Equation(NamedTuple):
    """Two sides that are said to be equal, in each way that they can be read."""

    line: int
    texts: tuple[str, str]
    readings: list[tuple[Arithmetic, Arithmetic]]  # the first takes each number as typed
    roughly: Fraction  # after ≈, the share by which they may differ

    @property
    def slots(self) -> list[int]:
        """The slots whose values stand in it."""
        return [int(index) for text in self.texts for index in HOLE.findall(text)]


def equations_in(pieces: list[Typed]) -> list[Equation]:
    """Each equation of numbers and values, wherever it stands."""
    commas = any(_DECIMAL_COMMA.search(piece.text) for piece in pieces)
    found = [equation for piece in pieces for equation in _equations(piece, commas)]
    if any(_OWN_E.search(piece.text) for piece in pieces):  # a residual, say, or a key
        return [one for one in found if not re.search(r"e\^\{?(2|-1)\b", " ".join(one.texts))]
    return found


def typed_sums(equations: list[Equation]) -> list[TypedSum]:
    """Each side with values in it whose chain of equals signs ends in one value."""
    sums: list[TypedSum] = []
    for equation in reversed(equations):
        left, right = equation.readings[0]
        goes_on = sums and right.slots() and sums[-1].readings[0] == right
        if left.parts and left.slots() and (goes_on or right.operation is Operation.SLOT):
            lefts = [left, *(other for other, _ in equation.readings[3::2])]
            sums.append(TypedSum(lefts, sums[-1].result if goes_on else right.slot))
    return sums


def wrong_arithmetic(equations: list[Equation], numbers: Mapping[int, Said]) -> Iterator[Fault]:
    """The equations that are false however they are read, and whatever was rounded."""
    for equation in equations:
        try:
            if not any(
                _meet(range_of(left, numbers), range_of(right, numbers), equation.roughly)
                for left, right in equation.readings
            ):
                yield _fault(
                    equation, numbers, *(range_of(side, numbers) for side in equation.readings[0])
                )
        except KeyError, ValueError, ArithmeticError:
            continue  # it is not shown on this data, or has no value


def _meet(left: Interval, right: Interval, roughly: Fraction) -> bool:
    # A float holds 1 − 0.5³⁶⁵ as 1, and 0.5²⁰⁰⁰ as 0.
    reach = max(abs(right.low), abs(right.high)) * (roughly or _LAST_DIGIT) + _SMALLEST
    return left.meets(Interval(right.low - reach, right.high + reach))


def _fault(equation: Equation, numbers: Mapping[int, Said], *sides: Interval) -> Fault:
    texts = [HOLE.sub(lambda match: numbers[int(match[1])].text, text) for text in equation.texts]
    texts = [" ".join(re.sub("[⟦⟧&]", "", text).split()) for text in texts]
    worked = 1 if readings(texts[0]) and "/" not in texts[0] else 0
    middle = float(sum(sides[worked]) / 2)
    value = percent(middle, 2) if texts[1 - worked].endswith("%") else shown(middle)
    sign = "≈" if equation.roughly else "="
    cause = f"{texts[0]} {sign} {texts[1]} is false: {texts[worked]} is {value}"
    fix = (
        "Correct it, write ≈, or let {{ work(...) }} write it. If its units change, write them "
        "on both sides. To quote it as it is, put it in `code`."
    )
    return Fault(equation.line, cause, fix, untrue=bool(equation.slots))


@lru_cache(maxsize=4096)
def _equations(piece: Typed, commas: bool) -> list[Equation]:
    """Only a paragraph with an equals sign is worth cutting into tokens."""
    found, line = [], piece.line
    for paragraph in re.findall(r"(?s)(?:⟦[^⟧]*⟧|.)+?(?:\n\n|$)", piece.text):
        if re.search("[=≈]|approx", paragraph):
            found += _in_paragraph(Typed(line, paragraph), commas)
        line += paragraph.count("\n")
    return found


def _in_paragraph(piece: Typed, commas: bool) -> list[Equation]:
    found = []
    for chain in chains_in(tokens_of(piece.text), piece.text):
        known = [side for side in chain if _parses(side)]
        for left, right in pairwise(known):
            roughly = bool(re.search(r"≈|\\approx", piece.text[left[-1].end : right[0].start]))
            share = _leeway(right, piece.text) if roughly else Fraction(0)
            worked = any(map(_is_a_sum, (left, right))) and not _is_a_scale(left, right)
            if worked and share is not None:
                found.append(_equation(piece, left, right, share, commas))
    return found


def _leeway(estimate: list[Token], text: str) -> Fraction | None:
    """The share by which what follows ≈ may be out, if there is any telling."""
    if not _is_lone(estimate):
        return None
    if any(token.kind is Kind.HOLE for token in estimate):
        return Fraction(1, 10)
    if any(re.search(r"\.\d\d", token.text) for token in estimate):
        return Fraction(1, 100)
    if estimate[-1].text == "%" and not estimate[-2].text.endswith("0"):
        return Fraction(1, 10)
    # A word after a round figure may be another unit.
    return Fraction(1, 2) if re.match(r"[\s⟧]*([.,;]|$)", text[estimate[-1].end :]) else None


def _equation(
    piece: Typed, left: list[Token], right: list[Token], roughly: Fraction, commas: bool
) -> Equation:
    def read(
        manner: Manner, lone: Taken, other: Taken = Taken.AS_OPERANDS
    ) -> tuple[Arithmetic, Arithmetic]:
        a, b = (parse_side(s, manner, lone if _is_lone(s) else other) for s in (left, right))
        return a, b

    if right[-1].text == "%" and _makes_a_percentage(left):
        right = right[:-1]
    share = _is_about_a_share(left, right)
    manners = [
        manner
        for manner in manners_for(left + right)
        if (manner.percent or not share) and (manner.grouped or commas)
    ]
    typed = read(manners[0], Taken.AS_TYPED, Taken.AS_TYPED)
    unit = found[0] if (found := _UNIT.match(piece.text, left[-1].end)) else ""
    left_text, right_text = (piece.text[s[0].start : s[-1].end] + unit for s in (left, right))
    return Equation(
        piece.line + piece.text.count("\n", 0, left[0].start),
        (left_text, right_text),
        [
            typed,
            *(
                read(manner, lone)
                for manner in manners
                for lone in (Taken.AS_OPERANDS, Taken.ALONE)
            ),
        ],
        roughly,
    )


def _is_lone(side: list[Token]) -> bool:
    """Whether a side is one number, perhaps with its power of ten."""
    texts = [token.text for token in side if token.text not in "-%"]
    return len(texts) == 1 or (
        len(texts) == 5 and texts[1:4] in (["*", "10", "^"], ["*", "10", CARET])
    )


def _is_about_a_share(left: list[Token], right: list[Token]) -> bool:
    """Whether % is no mere unit, as in 1/4 = 25% and in 5% of 40 = 2."""
    shapes = [
        "".join(t.text if t.kind is Kind.SIGN else "n" for t in side if len(t.inside) < 2)
        for side in (left, right)
    ]
    taken = bool(re.search(r"%\*|\*n%", shapes[0])) and "%" not in shapes[1]
    return taken or bool({"n/n", r"\fracnn"} & set(shapes))


def _makes_a_percentage(side: list[Token]) -> bool:
    """Whether a sum such as 30/120 × 100 is in per cent already, so that a % after it is a unit."""
    worked = " ".join(texts_in(side))
    return bool(re.search(r"(/|frac)[^%]* \* 100$|^100 \* [^%]*(/|frac)[^%]*$", worked))


def _is_a_scale(left: list[Token], right: list[Token]) -> bool:
    """Whether a count stands for a share, as in 20 = 100%."""
    count, share = sorted((left, right), key=len)
    return is_a_count(count) and len(share) == 2 and share[1].text == "%"


def _parses(side: list[Token]) -> bool:
    try:
        for manner in manners_for(side):
            parse_side(side, manner)
    except NotArithmetic:
        return False
    return True


def _is_a_sum(side: list[Token]) -> bool:
    """Whether there is anything to work out. `1 = 2` may be a code, or a change of units."""
    operations = side[1:] if side[0].text == "-" else side
    return (
        any(t.kind is Kind.SIGN or (t.inside and _is_a_sum(list(t.inside))) for t in operations)
        or len(operations) > 1
    )

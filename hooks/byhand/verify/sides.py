"""Parse one side of an equation into something that can be worked out on any run's numbers."""

import itertools
import math
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from byhand.model.compiled import HOLE
from byhand.model.solution import Said
from byhand.model.typed_numbers import readings
from byhand.verify.intervals import Interval, power, through, whole
from byhand.verify.tokens import CARET, Kind, Token

Side: TypeAlias = Callable[[Mapping[int, Said]], Interval]

_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_OF_ONE = {r"\sqrt": math.sqrt, r"\ln": math.log, r"\exp": math.exp}
_OF_TWO = {r"\frac": operator.truediv, r"\binom": whole(math.comb)}
_RAISED = {"²": 2, "³": 3}


class Style(NamedTuple):
    """One way to read what could be read in two."""

    grouped: bool  # 1,250 is above a thousand
    tight: bool  # 1/2 is one number, so that 1/2 / 1/4 is 2
    percent: bool  # 25% is 0.25, and not 25 with a unit
    raises: bool  # a caret in prose is a power


STYLES = [Style(*choice) for choice in itertools.product((True, False), repeat=len(Style._fields))]


class NotArithmetic(Exception):
    """The tokens hold a symbol, or something else that has no one value."""


class Taken(Enum):
    """How far a side's numbers may have been rounded."""

    AS_TYPED = auto()
    AS_OPERANDS = auto()  # a decimal, slightly
    ALONE = auto()  # the side is one number, which may be any rounding of the other


def parse_side(tokens: Sequence[Token], style: Style, taken: Taken = Taken.AS_OPERANDS) -> Side:
    """The side that these tokens spell."""
    parser = _Parser(list(tokens), style, taken)
    side = parser.sum()
    if parser.tokens:
        raise NotArithmetic
    return side


def _applied(function: Callable[..., Any], *parts: Side) -> Side:
    return lambda numbers: through(function, *(part(numbers) for part in parts))


def _exclusive_or(a: Fraction, b: Fraction) -> Fraction | float:
    return int(a) ^ int(b) if a.denominator == b.denominator == 1 else power(a, b)


def _constant(value: Fraction | int, reach: Fraction | int = 0) -> Side:
    return lambda _: Interval.around(Fraction(value), reach)


def _stated(index: int) -> Side:
    def side(numbers: Mapping[int, Said]) -> Interval:
        low, high = sorted(numbers[index][:2])
        slack = 0 if low == high and low.denominator == 1 else max(abs(low), abs(high)) / 10**9
        return Interval(low - slack, high + slack)

    return side


def _base(rounded: Side, typed: Side, exponent: Side) -> Side:
    """A high power would blow a slight rounding up, so there the base is what it says."""
    return lambda numbers: (typed if abs(exponent(numbers).high) > 3 else rounded)(numbers)


@dataclass
class _Parser:
    tokens: list[Token]
    style: Style
    taken: Taken

    def take(self, *signs: str) -> Token | None:
        first = self.tokens[0] if self.tokens else None
        return (
            self.tokens.pop(0)
            if first and first.kind is Kind.SIGN and first.text in signs
            else None
        )

    def sum(self) -> Side:
        side = self.product()
        while sign := self.take("+", "-"):
            side = _applied(_OPERATORS[sign.text], side, self.product())
        return side

    def product(self) -> Side:
        side = self.signed()
        while sign := self.take("*", "/"):
            side = _applied(_OPERATORS[sign.text], side, self.signed())
        return side

    def signed(self) -> Side:
        if self.take("-"):
            return _applied(operator.neg, self.signed())
        side = self.raised()
        while self.tokens and (first := self.tokens[0]):
            if (
                self.style.tight
                and first.text == "/"
                and self.tokens[1:]
                and first.end == self.tokens[1].start
            ):
                self.tokens.pop(0)
                side = _applied(operator.truediv, side, self.raised())
            elif first.text in ("(", "[", r"\pi", *_OF_ONE):  # factors side by side
                side = _applied(operator.mul, side, self.raised())
            else:
                break
        return side

    def raised(self) -> Side:
        start = list(self.tokens)
        side = self.atom()
        while sign := self.take("^", CARET, "!", "%", *_RAISED):
            if sign.text in ("^", CARET):
                exponent = (
                    _applied(operator.neg, self.raised()) if self.take("-") else self.raised()
                )
                raises = sign.text == "^" or self.style.raises
                typed = _Parser(start, self.style, Taken.AS_TYPED).atom() if start else side
                base, start = _base(side, typed, exponent), []
                side = _applied(power if raises else _exclusive_or, base, exponent)
                continue
            start = []
            if sign.text == "!":
                side = _applied(whole(math.factorial), side)
            elif sign.text == "%":
                side = _applied(operator.truediv, side, _constant(100 if self.style.percent else 1))
            else:
                side = _applied(power, side, _constant(_RAISED[sign.text]))
        return side

    def atom(self) -> Side:
        if not self.tokens:
            raise NotArithmetic
        token = self.tokens.pop(0)
        if token.kind is Kind.NUMBER:
            return self.number(token.text)
        if token.kind is Kind.HOLE:
            return _stated(int(HOLE.findall(token.text)[0]))
        if token.kind is Kind.GROUP:
            if token.text != "{" and len(token.inside) == 1 and "," in token.inside[0].text:
                raise NotArithmetic  # a point, such as (1,2)
            inner = Taken.AS_TYPED if self.taken is Taken.AS_TYPED else Taken.AS_OPERANDS
            return parse_side(token.inside, self.style, inner)
        if token.text == r"\pi":
            return _constant(Fraction(math.pi), Fraction(1, 10**12))
        if token.text in _OF_TWO:
            return _applied(_OF_TWO[token.text], self.atom(), self.atom())
        if token.text in _OF_ONE and self.tokens and self.tokens[0].text != "[":
            return _applied(_OF_ONE[token.text], self.atom())
        raise NotArithmetic

    def number(self, text: str) -> Side:
        meant = readings(text.replace("{,}", ",").replace("\\,", " "))
        if not meant or re.match(r"0\d", text):
            raise NotArithmetic  # a list, a date or binary digits
        reading = meant[0 if self.style.grouped else -1]
        reach = Fraction(10) ** -(reading.places or 0) / 2
        if self.taken is Taken.ALONE:
            self.taken = Taken.AS_TYPED  # for any power of ten that follows
            return _constant(reading.value, reach)
        if reading.whole or self.taken is Taken.AS_TYPED:
            return _constant(reading.value)
        # An operand such as 0.05 is what it says, and not 0.054 cut short.
        return _constant(reading.value, min(reach, abs(reading.value) / 60))

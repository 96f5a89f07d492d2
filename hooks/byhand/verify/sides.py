"""Parse one side of an equation into something that can be worked out on any run's numbers."""

import itertools
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import Any, NamedTuple

from byhand.model.arithmetic import Arithmetic, Operation
from byhand.model.compiled import HOLE
from byhand.model.typed_numbers import readings
from byhand.verify.tokens import BANG, CARET, Kind, Token, texts_in

_OPERATORS = {
    "+": Operation.ADD,
    "-": Operation.SUBTRACT,
    "*": Operation.MULTIPLY,
    "/": Operation.DIVIDE,
}
_OF_AN_ANGLE = {r"\sin": Operation.SIN, r"\cos": Operation.COS, r"\tan": Operation.TAN}
_OF_ONE = {r"\sqrt": Operation.SQRT, r"\ln": Operation.LOG, r"\exp": Operation.EXP}
_STARTS_A_FACTOR = ("(", "[", "⌊", "⌈", "e", r"\pi", r"\log", *_OF_ONE, *_OF_AN_ANGLE)
_OF_TWO = {r"\frac": Operation.DIVIDE, r"\binom": Operation.COMB}
_ROUNDINGS = {"⌊": Operation.FLOOR, "⌈": Operation.CEIL}
_RAISED = {"²": 2, "³": 3}


class Manner(NamedTuple):
    """One way to read what could be read in two."""

    grouped: bool  # 1,250 is above a thousand
    tight: bool  # 1/2 is one number, so that 1/2 / 1/4 is 2
    percent: bool  # 25% is 0.25, and not 25 with a unit
    raises: bool  # a caret in prose is a power
    counts: bool  # a ! that ends the side in prose is a factorial
    radians: bool  # an angle with no ° is in radians
    base: int | None  # of a log that shows none; None for e


def manners_for(tokens: Sequence[Token]) -> list[Manner]:
    """The ways that make a difference to these tokens. The first is the usual one."""
    texts = "".join(texts_in(tokens))
    marks = (",", "/", "%", CARET, BANG, "^[^°]*(sin|cos|tan)[^°]*$")
    choices: list[Any] = [(True, False) if re.search(mark, texts) else (True,) for mark in marks]
    choices.append((10, None, 2) if re.search("log(?!_)", texts) else (10,))
    return [Manner(*choice) for choice in itertools.product(*choices)]


class NotArithmetic(Exception):
    """The tokens hold a symbol, or something else that has no one value."""


class Taken(Enum):
    """How far a side's numbers may have been rounded."""

    AS_TYPED = auto()
    AS_OPERANDS = auto()  # a decimal, slightly
    ALONE = auto()  # the side is one number, which may be any rounding of the other


def parse_side(
    tokens: Sequence[Token], manner: Manner, taken: Taken = Taken.AS_OPERANDS
) -> Arithmetic:
    """The side that these tokens spell."""
    parser = _Parser(list(tokens), manner, taken)
    side = parser.sum()
    if parser.tokens:
        raise NotArithmetic
    return side


def _applied(operation: Operation, *parts: Arithmetic) -> Arithmetic:
    return Arithmetic(operation, list(parts))


def _constant(value: Fraction | int, reach: Fraction | int = 0) -> Arithmetic:
    return Arithmetic(Operation.CONSTANT, constant=str(value), reach=str(reach))


_PI = _constant(Fraction(math.pi), Fraction(1, 10**12))
_E = _applied(Operation.EXP, _constant(1))


def _in_radians(degrees: Arithmetic) -> Arithmetic:
    return _applied(Operation.DIVIDE, _applied(Operation.MULTIPLY, degrees, _PI), _constant(180))


@dataclass
class _Parser:
    tokens: list[Token]
    manner: Manner
    taken: Taken

    def take(self, *signs: str) -> Token | None:
        first = self.tokens[0] if self.tokens else None
        return (
            self.tokens.pop(0)
            if first and first.kind is Kind.SIGN and first.text in signs
            else None
        )

    def sum(self) -> Arithmetic:
        side = self.product()
        while sign := self.take("+", "-"):
            side = _applied(_OPERATORS[sign.text], side, self.product())
        return side

    def product(self) -> Arithmetic:
        side = self.signed()
        while sign := self.take("*", "/"):
            side = _applied(_OPERATORS[sign.text], side, self.signed())
        return side

    def signed(self) -> Arithmetic:
        if self.take("-"):
            return _applied(Operation.NEGATE, self.signed())
        side = self.raised()
        while self.tokens and (first := self.tokens[0]):
            if (
                self.manner.tight
                and first.text == "/"
                and self.tokens[1:]
                and first.end == self.tokens[1].start
            ):
                self.tokens.pop(0)
                side = _applied(Operation.DIVIDE, side, self.raised())
            elif first.text in _STARTS_A_FACTOR:  # factors side by side
                side = _applied(Operation.MULTIPLY, side, self.raised())
            else:
                break
        return side

    def raised(self) -> Arithmetic:
        side = self.atom()
        while sign := self.take("^", CARET, "!", BANG, "%", "°", *_RAISED):
            if sign.text in ("^", CARET):
                negated = self.take("-")
                exponent = _applied(Operation.NEGATE, self.raised()) if negated else self.raised()
                raises = sign.text == "^" or self.manner.raises
                side = _applied(Operation.POWER if raises else Operation.XOR, side, exponent)
            elif sign.text in ("!", BANG):
                if sign.text == "!" or self.manner.counts or self.tokens:
                    side = _applied(Operation.FACTORIAL, side)
            elif sign.text == "°":
                side = _in_radians(side)
            elif sign.text == "%":
                side = _applied(
                    Operation.DIVIDE, side, _constant(100 if self.manner.percent else 1)
                )
            else:
                side = _applied(Operation.POWER, side, _constant(_RAISED[sign.text]))
        return side

    def atom(self) -> Arithmetic:
        if not self.tokens:
            raise NotArithmetic
        token = self.tokens.pop(0)
        if token.kind is Kind.NUMBER:
            return self.number(token.text)
        if token.kind is Kind.HOLE:
            return Arithmetic(Operation.SLOT, slot=int(HOLE.findall(token.text)[0]))
        if token.kind is Kind.GROUP:
            if token.text != "{" and len(token.inside) == 1 and "," in token.inside[0].text:
                raise NotArithmetic  # a point, such as (1,2)
            inner = Taken.AS_TYPED if self.taken is Taken.AS_TYPED else Taken.AS_OPERANDS
            side = parse_side(token.inside, self.manner, inner)
            return _applied(_ROUNDINGS[token.text], side) if token.text in _ROUNDINGS else side
        if token.text == "|":
            side = self.sum()
            if not self.take("|"):
                raise NotArithmetic
            return _applied(Operation.ABS, side)
        if token.text == r"\pi":
            return _PI
        if token.text in _OF_TWO:
            return _applied(_OF_TWO[token.text], self.atom(), self.atom())
        if token.text == r"\sqrt" and self.tokens and self.tokens[0].text == "[":
            exponent = _applied(Operation.DIVIDE, _constant(1), self.atom())
            return _applied(Operation.POWER, self.atom(), exponent)
        if token.text == r"\log":
            usual = _constant(self.manner.base) if self.manner.base else _E
            base = _applied(Operation.LOG, self.atom() if self.take("_") else usual)
            return _applied(Operation.DIVIDE, _applied(Operation.LOG, self.argument()), base)
        if token.text in _OF_AN_ANGLE:
            angle = self.argument()
            return _applied(
                _OF_AN_ANGLE[token.text], angle if self.manner.radians else _in_radians(angle)
            )
        if token.text == "e" and self.take("^"):
            return _applied(Operation.EXP, self.atom())
        if token.text in _OF_ONE:
            operand = self.atom() if token.text == r"\sqrt" else self.argument()
            return _applied(_OF_ONE[token.text], operand)
        raise NotArithmetic

    def argument(self) -> Arithmetic:
        """What a function such as ln is of. Without brackets, only + or − surely ends it."""
        if self.tokens and self.tokens[0].text in ("(", "["):
            return self.atom()
        side = self.raised()
        if self.tokens and self.tokens[0].text not in ("+", "-", "|"):
            raise NotArithmetic
        return side

    def number(self, text: str) -> Arithmetic:
        meant = readings(text.replace("{,}", ",").replace("\\,", " "))
        if not meant or re.match(r"0\d", text):
            raise NotArithmetic  # a list, a date or binary digits
        reading = meant[0 if self.manner.grouped else -1]
        reach = Fraction(10) ** -(reading.places or 0) / 2
        if self.taken is Taken.ALONE:
            self.taken = Taken.AS_TYPED  # for any power of ten that follows
            return _constant(reading.value, reach)
        # An operand such as 0.05 is what it says, and not 0.054 cut short.
        if reading.whole or self.taken is Taken.AS_TYPED or abs(reading.value) < 20 * reach:
            return _constant(reading.value)
        return _constant(reading.value, min(reach, abs(reading.value) / 60))

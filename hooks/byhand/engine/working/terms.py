"""An expression as a tree of operations, which can be typeset or put through a calculator."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from byhand.engine.trace.quantity import Quantity
from byhand.engine.working.boxes import Box
from byhand.model.numbers import Shown, shown
from byhand.model.plan import Binding
from byhand.model.styles import USUAL, Style


class Op(Enum):
    """What a term does with its parts."""

    NUMBER = auto()
    SYMBOL = auto()
    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    FLOOR_DIVIDE = auto()
    MODULO = auto()
    POWER = auto()
    NEGATE = auto()
    SUM = auto()  # of many parts, each written out
    TAKEN = auto()  # one of those that is subtracted
    PRODUCT = auto()
    BIG_SUM = auto()  # ∑ of the first part, where any others hold
    BIG_PRODUCT = auto()
    BIG_CALL = auto()  # the same for min or max, which is its name
    INDEX = auto()
    TEST = auto()  # a comparison, whose sign is the term's name
    EITHER = auto()  # two tests, joined by the word that is its name
    BRACKETS = auto()
    CALL = auto()
    OWN_CALL = auto()  # of a script's own function that has a symbol, or a usual one's name


class Notation(NamedTuple):
    """How a name is written."""

    box: Box
    binding: Binding = Binding.ATOM
    compact: bool = False  # may stand beside another factor with no × between


@dataclass(slots=True)
class Term:
    """One operation. With numbers put in, it also holds what it came to in the run."""

    op: Op
    parts: list[Term] = field(default_factory=list)
    name: str = ""  # of the function, for a call
    notation: Notation | None = None
    value: Any = None
    quantity: Quantity | None = None
    style: Style = USUAL
    body: Term | None = None  # what the script's own function returned, for a call of one

    def written(self, extra: int) -> Shown:
        """A number as an operand, with this many more digits than usual, and no unit."""
        return shown(
            self.value, replace(self.style, unit="") if self.style.unit else self.style, extra
        )

    def calls(self, *names: str) -> bool:
        """Whether this is a call of one of these functions."""
        return self.op is Op.CALL and self.name in names


def number(value: Any, quantity: Quantity | None = None, style: Style = USUAL) -> Term:
    """A term that is one number. True counts as 1."""
    value = int(value) if isinstance(value, bool) else value
    return Term(Op.NUMBER, value=value, quantity=quantity, style=style)


def symbol(box: Box, binding: Binding = Binding.ATOM, *, compact: bool = False) -> Term:
    """A term that is written just so."""
    return Term(Op.SYMBOL, notation=Notation(box, binding, compact))

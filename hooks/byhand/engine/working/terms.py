"""An expression as a tree of operations, which can be typeset or put through a calculator."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from byhand.engine.trace.quantity import Quantity
from byhand.engine.working.boxes import Box
from byhand.model.plan import Binding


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
    PRODUCT = auto()
    BIG_SUM = auto()  # ∑ of the first part, where any others hold
    BIG_PRODUCT = auto()
    INDEX = auto()
    TEST = auto()  # a comparison, whose sign is the term's name
    BRACKETS = auto()
    CALL = auto()
    OWN_CALL = auto()  # of a script's own function that has the name of a usual one


class Notation(NamedTuple):
    """How a name is written."""

    box: Box
    binding: Binding = Binding.ATOM
    compact: bool = False  # may stand beside another factor with no × between


@dataclass(slots=True)
class Term:
    """One operation. With numbers put in, it also holds what it came to in the run."""

    op: Op
    parts: list["Term"] = field(default_factory=list)
    name: str = ""  # of the function, for a call
    notation: Notation | None = None
    value: Any = None
    quantity: Quantity | None = None

    def calls(self, *names: str) -> bool:
        """Whether this is a call of one of these functions."""
        return self.op is Op.CALL and self.name in names


def number(value: Any, quantity: Quantity | None = None) -> Term:
    """A term that is one number. True counts as 1."""
    return Term(
        Op.NUMBER, value=int(value) if isinstance(value, bool) else value, quantity=quantity
    )


def symbol(box: Box, binding: Binding = Binding.ATOM, *, compact: bool = False) -> Term:
    """A term that is written just so."""
    return Term(Op.SYMBOL, notation=Notation(box, binding, compact))

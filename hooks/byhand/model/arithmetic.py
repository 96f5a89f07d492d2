"""A sum that an author typed, of constants and the values of slots."""

from dataclasses import dataclass, field
from enum import StrEnum, auto


class Operation(StrEnum):
    """What a typed sum does with its parts."""

    CONSTANT = auto()
    SLOT = auto()
    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    NEGATE = auto()
    POWER = auto()
    XOR = auto()
    SQRT = auto()
    LOG = auto()
    EXP = auto()
    FACTORIAL = auto()
    COMB = auto()
    ABS = auto()
    FLOOR = auto()
    CEIL = auto()
    SIN = auto()
    COS = auto()
    TAN = auto()


@dataclass
class Arithmetic:
    """One operation. A constant is written as a fraction, and may be out by its `reach`."""

    operation: Operation
    parts: list[Arithmetic] = field(default_factory=list)
    constant: str = ""
    reach: str = "0"
    slot: int = 0

    def slots(self) -> list[int]:
        """The slots whose values stand in it."""
        own = [self.slot] if self.operation is Operation.SLOT else []
        return own + [slot for part in self.parts for slot in part.slots()]


@dataclass
class TypedSum:
    """A sum of values, and the slot that states what it comes to."""

    readings: list[
        Arithmetic
    ]  # several where its notation leaves a doubt, as log with no base does
    result: int

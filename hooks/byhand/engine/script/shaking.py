"""Tell a tiny number from a zero that floats have spoilt, by running the script again, shaken.

Each float that is not whole is moved by about one part in 10¹³. A real value, such as a p-value
of 1e-30, hardly moves. What is left of a subtraction of equal things moves by far more than itself.
"""

import ast
import builtins
import contextlib
import itertools
import math
import zlib
from collections.abc import Iterator
from typing import Any

from byhand.engine.script.execution import StepLimit
from byhand.model.numbers import is_finite

_SHAKER = "_byhand_shake_"  # lives in builtins, and only during a shaken run
_MOST_SHAKES = 2_000_000  # a loop that waits for two floats to be equal may never end


class _Shaking(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern):
            return node
        super().generic_visit(node)
        if isinstance(node, ast.BinOp | ast.Call) or (
            isinstance(node, ast.Constant) and isinstance(node.value, float)
        ):
            return ast.copy_location(ast.Call(ast.Name(_SHAKER, ast.Load()), [node], []), node)
        return node


def shaken(tree: Any) -> Any:
    """The same code, with each float that it makes passed through the shaker."""
    return ast.fix_missing_locations(_Shaking().visit(tree))


def is_shaking() -> bool:
    """Whether a shaken run is under way."""
    return getattr(builtins, _SHAKER, _still) is not _still


def _still(value: Any) -> Any:
    return value


@contextlib.contextmanager
def shaking() -> Iterator[None]:
    """Let shaken code run."""
    count = itertools.count()

    def shake(value: Any) -> Any:
        if next(count) > _MOST_SHAKES:
            raise StepLimit
        if type(value) is not float or value.is_integer():
            return value
        # Equal values move alike, so that a tie stays a tie.
        return value * (1 + (zlib.crc32(value.hex().encode()) / 2**31 - 1) * 1e-13)

    setattr(builtins, _SHAKER, shake)
    try:
        yield
    finally:
        setattr(builtins, _SHAKER, _still)


def may_be_residue(value: Any, size: float) -> bool:
    """Whether a number is small enough, beside data of this size, to be worth a shaken run."""
    return isinstance(value, float) and 0 < abs(value) <= 1e-9 * max(1, size) ** 2


def stays(value: Any, shaken_value: Any) -> bool:
    """Whether a number of a shaken run is still this one."""
    return is_finite(shaken_value) and math.isclose(value, shaken_value, rel_tol=0.2)

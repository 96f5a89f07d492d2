"""What an author calls to ask about the run: `close`, `given` and `final`."""

import contextlib
import math
from typing import Any

from byhand.engine.explain.arguments import quoted
from byhand.engine.explain.scope import Scope
from byhand.engine.script.execution import StepLimit
from byhand.engine.script.shaking import may_be_residue, shaking, stays
from byhand.engine.trace.importer import compiled
from byhand.model.problem import Unfit, nearest
from byhand.model.results import leaves
from byhand.model.witness import size_of


def close(scope: Scope, /, a: Any, b: Any, tolerance: float | None = None) -> bool:
    """Equal but for floating-point error. Takes numbers, or lists of them."""
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        pairs = zip(a, b, strict=False)
        return len(a) == len(b) and all(close(scope, p, q, tolerance) for p, q in pairs)
    if tolerance is not None:
        return math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance)
    if math.isclose(a, b, rel_tol=1e-9):
        return True
    if not may_be_residue(float(a) - float(b), size_of(scope.given.values())):
        return False
    # A gap that stays when the arithmetic is shaken is a real one, however small.
    gaps = _shaken_gaps(scope)
    return not any(stays(float(a) - float(b), gap) for gap in gaps)


def _shaken_gaps(scope: Scope) -> list[float]:
    """The gap in each `close` of the `let` blocks and the expression in hand, when shaken."""
    gaps: list[float] = []

    def noting(a: Any, b: Any, tolerance: float = 1e-9) -> bool:
        pairs = [(float(p), float(q)) for p, q in zip(leaves(a), leaves(b), strict=False)]  # type: ignore[arg-type]
        gaps.extend(p - q for p, q in pairs)
        return all(math.isclose(p, q, rel_tol=tolerance, abs_tol=tolerance) for p, q in pairs)

    with shaking(), contextlib.suppress(Exception, StepLimit):
        names = scope.names | {"close": noting} | scope.again.shaken()
        for source in [*(let.source for let in scope.plan.lets), scope.evaluating]:
            exec(compiled(source, "let", None, True), names)
    return gaps


def given(scope: Scope, /, name: str) -> Any:
    """An input as it was given, whatever the script then did to it."""
    return scope.given[_an_input(scope, name)]


def final(scope: Scope, /, name: str) -> Any:
    """An input as the script left it."""
    return scope.names[_an_input(scope, name)]


def _an_input(scope: Scope, name: str) -> str:
    if quoted(name) not in scope.plan.inputs:
        raise Unfit(
            f"{name} is not an input", nearest(name, scope.plan.inputs) or "Use the name alone."
        )
    return name

"""What an author calls to ask about the run: `given` and `final`."""

from typing import Any

from byhand.engine.explain.arguments import quoted
from byhand.engine.explain.scope import Scope
from byhand.model.problem import Unfit, nearest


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

"""What an author calls to ask about the inputs: their values, and the reader's names for them."""

from collections.abc import Sequence
from typing import Any

from byhand.engine.explain.arguments import quoted
from byhand.engine.explain.scope import Scope
from byhand.model.forms import Naming
from byhand.model.problem import Unfit, nearest


def given(scope: Scope, /, name: str) -> Any:
    """An input as it was given, whatever the script then did to it."""
    return scope.given[_an_input(scope, name)]


def final(scope: Scope, /, name: str) -> Any:
    """An input as the script left it."""
    return scope.names[_an_input(scope, name)]


def heading(scope: Scope, /, name: str, neutral: str, story: str = "") -> str:
    """The reader's heading for an input, or neutral words. The example may have its own."""
    if scope.again.namings is None:
        return story or neutral
    return _naming(scope, name).heading or neutral


def row_names(scope: Scope, /, name: str, story: Sequence[str] = ()) -> list[str]:
    """The reader's names for the rows of an input, or else their numbers."""
    return _names(scope, _naming(scope, name).rows, story, len(given(scope, name)))


def column_names(scope: Scope, /, name: str, story: Sequence[str] = ()) -> list[str]:
    """The reader's names for the columns of an input, or else their numbers."""
    return _names(scope, _naming(scope, name).columns, story, len(given(scope, name)[0]))


def _names(scope: Scope, theirs: list[str], story: Sequence[str], count: int) -> list[str]:
    names = story if scope.again.namings is None else theirs
    return list(names) if len(names) == count else [str(n + 1) for n in range(count)]


def _naming(scope: Scope, name: str) -> Naming:
    if not any(quoted(name) in form.inputs for form in scope.plan.forms):
        _an_input(scope, name)
    return (scope.again.namings or {}).get(name, Naming())


def _an_input(scope: Scope, name: str) -> str:
    if quoted(name) not in scope.plan.inputs:
        raise Unfit(
            f"{name} is not an input", nearest(name, scope.plan.inputs) or "Use the name alone."
        )
    return name

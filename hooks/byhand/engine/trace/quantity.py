"""A value of a run, with its identity and the values that it came from."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple

from byhand.engine.trace.places import at
from byhand.engine.trace.snapshots import Place
from byhand.model.numbers import Shown


class Origin(NamedTuple):
    """Where a value was made."""

    id: str
    sources: Callable[[], Iterable[Quantity]]


class Quantity:
    """An unrounded value. Its origin is looked up on first use, so a plain page pays nothing."""

    def __init__(self, value: Any, look_up: Callable[[Place], Origin]) -> None:
        self.value = value.unrounded if isinstance(value, Shown) else value
        self._look_up = look_up

    @cached_property
    def origin(self) -> Origin:
        """Where it was made, followed back through every plain copy."""
        return self._look_up(())

    @property
    def id(self) -> str:
        """The same wherever this value is shown, and in every run on the same data."""
        return self.origin.id

    @cached_property
    def sources(self) -> list[Quantity]:
        """The values that it was worked out from, each once. Data and constants have none."""
        return list({source.id: source for source in self.origin.sources()}.values())

    def item(self, key: Any) -> Quantity:
        """One item of a value that is a list, a row or a dict."""
        return Quantity(at(self.value, (key,)), lambda place: self._look_up((key, *place)))

    def __repr__(self) -> str:
        return f"Quantity({self.value!r}, id={self.id!r})"


def derived(value: Any, name: str, sources: list[Quantity]) -> Quantity:
    """A value that the page works out and the run did not, such as a column's total."""
    return Quantity(
        value, lambda _: Origin(f"{name}({' '.join(s.id for s in sources)})", lambda: sources)
    )

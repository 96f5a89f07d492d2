"""The other data that a lesson is tried on: drawn from `vary`, or made awkward."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from typing import Any

from byhand.engine.script.inputs import draw, values_of
from byhand.model.forms import Field, admits
from byhand.model.lesson import Data, Names
from byhand.model.numbers import is_number
from byhand.model.results import leaves

LONG = 100
_CHANGES: dict[str, Callable[[Any], Any]] = {
    "scaled by 1e-6": lambda number: float(Decimal(repr(number)).scaleb(-6)),
    "scaled by 1e6": lambda number: type(number)(Decimal(repr(number)).scaleb(6)),
    "shifted by 1000": lambda number: type(number)(Decimal(repr(number)) + 1000),
    "negated": lambda number: 0 - number,
}


def in_turn(options: dict[str, list[str]], turn: int) -> Data:
    """A value for each option. All come early, and then in other combinations."""
    most = max(map(len, options.values()), default=1)
    return {
        name: values[(turn + n * (turn // most)) % len(values)]
        for n, (name, values) in enumerate(options.items())
    }


def varied(
    vary: dict[str, str], inputs: Data, count: int, options: dict[str, list[str]]
) -> list[Data]:
    """Up to `count` data sets, all different, and the same whenever they are drawn."""
    found: dict[str, Data] = {}
    for seed in range(4 * count if vary or options else 0):
        chosen = in_turn(options, seed)
        data = chosen | draw(vary, inputs | chosen, seed)
        if inputs | data != inputs:
            found.setdefault(repr(data), data)
        if len(found) == count:
            break
    return list(found.values())


def awkward(
    inputs: Data, drawn: list[Data], fields: Iterable[Field] = ()
) -> list[tuple[str, Data]]:
    """Data such as readers bring, each with how it was made from the lesson's or a drawn set."""
    sets = [values_of(inputs | data) for data in [{}, *drawn]]
    found: dict[str, tuple[str, Data]] = {}
    for how, values in [*(pair for one in sets[:3] for pair in _changed(one)), *_long(sets)]:
        data = {name: repr(value) for name, value in values.items()}
        if values not in sets and all(admits(one, values[one.name]) for one in fields):
            found.setdefault(repr(data), (how, data))
    return list(found.values())


def _changed(values: Names) -> Iterator[tuple[str, Names]]:
    """Each list of numbers is changed alone, then all together. Failing lists, the numbers are."""
    numeric = [name for name, value in values.items() if any(map(is_number, leaves(value)))]
    lists = [name for name in numeric if isinstance(values[name], list | tuple | dict)]
    names = lists or numeric
    for chosen in [*([name] for name in names), names]:
        for how, change in _CHANGES.items():
            yield how, values | {name: _each(values[name], change) for name in chosen}
        yield "tied", values | {name: _tied(values[name]) for name in chosen}


def _each(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _each(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(_each(item, change) for item in value)
    return change(value) if is_number(value) else value


def _tied(value: Any) -> Any:
    """Every second item takes the value of the one before."""
    if not isinstance(value, list):
        return value
    return [value[n - n % 2] for n in range(len(value))]


def _long(sets: list[Names]) -> Iterator[tuple[str, Names]]:
    """Sets laid end to end, so that lists that go together still do."""
    first = sets[0]
    lists = [name for name, value in first.items() if isinstance(value, list) and value]
    growing = [name for name in lists if len({len(one[name]) for one in sets}) > 1] or lists
    if growing:
        joined = {name: [item for one in sets for item in one[name]] * LONG for name in growing}
        yield f"{LONG} values long", first | {name: items[:LONG] for name, items in joined.items()}

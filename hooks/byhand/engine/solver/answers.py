"""A run's labelled answers: as data, as text and as markup."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from byhand.engine.explain.filling import Filler
from byhand.engine.explain.scope import Scope
from byhand.engine.script.paper import result_on_paper
from byhand.engine.trace.reprs import is_matrix
from byhand.engine.views.html import as_html
from byhand.engine.views.markup import Html, tag
from byhand.engine.views.text import as_text
from byhand.engine.working.nodes import Maths, Node
from byhand.engine.working.values import laid_out, plain
from byhand.model.catalogue import phrase, say
from byhand.model.numbers import Shown, is_finite
from byhand.model.pencil import Rounded
from byhand.model.results import parts_of


class Found(NamedTuple):
    """One answer."""

    name: str
    label: Node
    value: Any
    shown: Node


def answers_of(filler: Filler, result: str) -> list[Found]:
    """Each answer that this run gives. A lesson that names none has its RESULT."""
    scope = filler.scope
    if not scope.plan.answers:
        value = result_on_paper(scope.names)
        return [
            Found("", say("answer.result"), parts_of(result) if value is None else value, result)
        ]
    return [
        Found(name, filler.fill(label), scope.names[name], _shown(scope, name))
        for name, label in scope.plan.answers.items()
        if scope.names.get(name) is not None
    ]


def _shown(scope: Scope, name: str) -> Node:
    value, style = scope.names.get(name), scope.style_of(name)
    if isinstance(value, bool):
        return say("table.yes" if value else "table.no")
    return Maths(laid_out(value, None, style).box) if is_matrix(value) else plain(value, style)


def changes(usual: list[Found], scope: Scope) -> Iterator[tuple[Found, Node]]:
    """Each answer that reads otherwise in the scope of a changed run."""
    for one in (one for one in usual if scope.names.get(one.name) is not None):
        if as_text(other := _shown(scope, one.name)) != as_text(one.shown):
            yield one, other


def as_data(value: Any) -> Any:
    """An answer as JSON can hold it, unrounded."""
    value = value.unrounded if isinstance(value, Shown) else value
    value = value.before if isinstance(value, Rounded) else value
    if isinstance(value, dict):
        return {str(key): as_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | range):
        return [as_data(item) for item in value]
    if value is None or isinstance(value, int | str):
        return value
    return float(value) if is_finite(value) and -1e308 < value < 1e308 else plain(value)


def answers_html(found: list[Found], conclusions: Node) -> Html:
    """The answers, then the conclusion."""
    rows = [tag("div", tag("dt", as_html(a.label)), tag("dd", as_html(a.shown))) for a in found]
    return tag("div.bh-answer", tag("dl", rows), as_html(conclusions))


def answers_text(found: list[Found]) -> str:
    """The answers, one on each line."""
    return "\n".join(f"{as_text(one.label)}: {as_text(one.shown)}" for one in found)


def changes_html(changed: list[tuple[Found, Node]]) -> Html:
    """What a variant makes of the answers. The styles hide one that changes none."""
    rows = [
        [
            tag("dt", as_html(one.label)),
            tag("dd", as_html(phrase("variant.instead", changed=other, usual=one.shown))),
        ]
        for one, other in changed
    ]
    return tag("dl.bh-compare", rows) if rows else tag("div.bh-moot")

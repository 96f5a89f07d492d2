"""What can be told of the names that `let` blocks set, without tracing them."""

import ast
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from byhand.engine.script.syntax import bindings, bound_names, source_of


class Lets(NamedTuple):
    """The names that the blocks set."""

    definitions: dict[str, str]  # the expression of each that is set just once
    needs: dict[str, list[str]]  # for each, the script's variables that it may come from


@lru_cache(maxsize=64)
def read_lets(*sources: str) -> Lets:
    """Read the blocks' Python."""
    statements = [statement for source in sources for statement in ast.parse(source).body]
    counts = Counter(name for statement in statements for name in bound_names(statement))
    pairs = [(source_of(t), source_of(v)) for one in statements for t, v in bindings(one)]
    mentions = [{n.id for n in ast.walk(one) if isinstance(n, ast.Name)} for one in statements]
    needs = {}
    for name in counts:
        reached = {name}
        for names in reversed(mentions):
            reached |= names if names & reached & counts.keys() else set()
        needs[name] = sorted(reached - counts.keys())
    return Lets({name: text for name, text in pairs if counts[name] == 1}, needs)

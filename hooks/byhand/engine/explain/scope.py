"""The one scope in which every expression of lesson.md is evaluated."""

import ast
import re
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial
from types import CodeType
from typing import Any

from byhand.engine.explain.basics import BASICS
from byhand.engine.script.execution import Names, failure_of
from byhand.engine.script.syntax import bindings
from byhand.engine.trace.origins import Origins
from byhand.engine.trace.snapshots import freeze
from byhand.engine.trace.tracing import Trace
from byhand.engine.working.formulas import Vocabulary, own_functions
from byhand.engine.working.nodes import Filled, Node
from byhand.model.plan import Plan
from byhand.model.problem import Fault, Unfit, nearest

INLINE_MATHS = re.compile(r"\\\((.+?)\\\)")
_CALLS = "_calls_"


class Scope:
    """A finished run's variables, with the author's functions and all that `let` adds."""

    def __init__(
        self,
        plan: Plan,
        variables: Names,
        traced: Callable[[], Trace],
        calls: Iterable[Callable[..., Any]],
    ) -> None:
        self.plan, self._variables, self._traced = plan, variables, traced
        self._calls = {call.__name__: partial(call, self) for call in calls}
        self.names: Names = BASICS | self._calls | variables | {_CALLS: self._calls}
        self.faults: list[Fault] = []  # of the `let` blocks
        self.evaluating = ""  # the latest expression

    @cached_property
    def trace(self) -> Trace:
        """The record of the run. One that was not traced is run again when this is first used."""
        return self._traced()

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """What the names mean in a formula."""
        return Vocabulary(self.plan.symbols, own_functions(self._variables))

    @cached_property
    def lets(self) -> dict[str, str]:
        """The expression that each name of a `let` block was given."""
        return {name: text for let in self.plan.lets for name, text in _definitions(let.source)}

    @cached_property
    def origins(self) -> Origins:
        """Where the run's values, and the author's, came from."""
        return Origins(self.trace, self.names, self.lets)

    def run_lets(self, *, watch: bool) -> None:
        """Run the `let` blocks. With `watch`, changing a variable of the script's is a fault."""
        own = [name for name in self._variables if not name.startswith("__")]
        before = (
            {name: freeze(self._variables[name]) for name in own}
            if watch and self.plan.lets
            else {}
        )
        for let in self.plan.lets:
            try:
                exec(_statements(let.source), self.names)
            except Exception as error:
                self.faults.append(
                    self.fault(error, let.line + failure_of(error, "let").line, "::: let")
                )
            for name in [k for k, v in before.items() if [freeze(self._variables[k])] != [v]]:
                del before[name]
                cause = f"::: let changes {name}, which belongs to naive.py"
                self.faults.append(Fault(let.line, cause, "Work on a copy."))

    def evaluate(self, expression: str) -> Any:
        """The value of one of the author's expressions."""
        self.evaluating = expression.strip()
        hidden = tuple(name for name in self._calls if not callable(self.names.get(name)))
        return eval(_expression(expression, hidden), self.names)

    def label(self, words: str) -> list[Node]:
        """Words as text, except for maths that the author typed in the lesson."""
        parts: list[Node] = []
        for n, part in enumerate(INLINE_MATHS.split(words)):
            if n % 2:
                known = self.plan.maths.get(part)
                parts.append(Filled(known) if known else rf"\({part}\)")
            elif part:
                parts.append(part)
        return parts

    def fault(self, error: BaseException, line: int, what: str) -> Fault:
        """What to tell the author about an error in one of their expressions."""
        if isinstance(error, Unfit):
            cause, fix = error.args
        elif isinstance(error, NameError) and error.name:
            cause = f"naive.py has no {error.name}"
            fix = nearest(error.name, self.names) or "Use a name that naive.py sets."
        else:
            cause, fix = f"{type(error).__name__}: {error}", "Mend the expression."
        return Fault(line, f"{what}: {cause}", fix)


@lru_cache(maxsize=64)
def _statements(source: str) -> CodeType:
    return compile(source, "let", "exec")


@lru_cache(maxsize=64)
def _definitions(source: str) -> list[tuple[str, str]]:
    pairs = [pair for statement in ast.parse(source).body for pair in bindings(statement)]
    return [(ast.unparse(target), ast.unparse(value)) for target, value in pairs]


@lru_cache(maxsize=1024)
def _expression(source: str, hidden: tuple[str, ...]) -> CodeType:
    """Where a variable hides one of the author's functions, a call still means the function."""
    if not any(name in source for name in hidden):
        return compile(source.strip(), "lesson.md", "eval")
    tree = ast.parse(source.strip(), mode="eval")
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        if (name := getattr(call.func, "id", "")) in hidden:
            call.func = ast.Subscript(ast.Name(_CALLS, ast.Load()), ast.Constant(name), ast.Load())
    return compile(ast.fix_missing_locations(tree), "lesson.md", "eval")

"""The one scope in which every expression of lesson.md is evaluated."""

import ast
import math
import re
import types
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from types import CodeType
from typing import Any, NamedTuple

from byhand.engine.explain.basics import BASICS
from byhand.engine.script.execution import failure_of
from byhand.engine.script.lets import Lets, read_lets
from byhand.engine.script.paper import code_for, is_on_paper
from byhand.engine.script.pencil_math import pencil_math
from byhand.engine.trace.origins import Origins
from byhand.engine.trace.reprs import is_data
from byhand.engine.trace.snapshots import freeze
from byhand.engine.trace.tracing import Trace
from byhand.engine.working.counters import counters_in
from byhand.engine.working.nodes import Filled, Node
from byhand.engine.working.vocabulary import Vocabulary
from byhand.model.forms import Naming
from byhand.model.lesson import Data, Names
from byhand.model.numbers import is_finite
from byhand.model.plan import Plan
from byhand.model.problem import Fault, Unfit, Untrue, nearest
from byhand.model.results import leaves
from byhand.model.styles import Style, read_style, spans_of

INLINE_MATHS = re.compile(r"\\\((.+?)\\\)")
_WORD = re.compile(r"\w+")
_CALLS = "_calls_"


class Again(NamedTuple):
    """A run's data, and a way to get its trace."""

    data: Data
    traced: Callable[[], Trace]
    namings: dict[str, Naming] | None = None  # the reader's; None if the data is the story's


class Scope:
    """A finished run's variables, with the author's functions and all that `let` adds."""

    def __init__(
        self,
        plan: Plan,
        variables: Names,
        again: Again,
        calls: Iterable[Callable[..., Any]],
        *,
        watch: bool,
    ) -> None:
        self.plan, self._variables, self.again = plan, variables, again
        self._calls = BASICS | {call.__name__: partial(call, self) for call in calls}
        self.on_paper = is_on_paper(variables)
        maths = {"math": pencil_math() if self.on_paper else math}
        form = plan.forms[plan.form].name if plan.forms else ""
        asked = {"form": form, "example": again.namings is None}
        self.names: Names = maths | asked | self._calls | variables | {_CALLS: self._calls}
        self.faults: list[Fault] = []  # of the `let` blocks
        self.evaluating = ""  # the latest expression
        self._watch = watch  # whether to refuse code that changes a variable

    @cached_property
    def given(self) -> Names:
        """The inputs, as they were before the script ran."""
        data = self.plan.inputs | self.again.data
        return {
            name: eval(self.code(text), self.names | {"set": set}) for name, text in data.items()
        }

    @cached_property
    def trace(self) -> Trace:
        """The record of the run. One that was not traced is run again when this is first used."""
        return self.again.traced()

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """What the names mean in a formula."""
        plan = self.plan
        data = ([leaf for leaf in leaves(one) if is_finite(leaf)] for one in self.given.values())
        style = replace(plan.style, spans=spans_of(data))
        indices = {name: eval(self.code(text), self.names) for name, text in plan.indices.items()}
        indices = {k: v if isinstance(v, int) else list(v) for k, v in indices.items()}
        counters = counters_in(plan.source) if plan.count_from or indices else {}
        return Vocabulary(
            plan.symbols, self.names, style, plan.styles, plan.count_from, indices, counters
        )

    def style_of(self, expression: str, asked: str | None = None) -> Style:
        """How an expression's value is written. `asked` is a call's `format` option."""
        named = ast.parse(expression.strip(), mode="eval").body if self.plan.styles else None
        usual = self.vocabulary.style_of(named)
        return replace(read_style(asked), unit=usual.unit).within(usual) if asked else usual

    def code(self, expression: str) -> CodeType:
        """An expression, compiled for this kind of run."""
        return code_for(expression.strip(), "lesson.md", "eval", self.on_paper)

    @property
    def lets(self) -> Lets:
        """The names that the `let` blocks set."""
        return read_lets(*(let.source for let in self.plan.lets))

    @cached_property
    def origins(self) -> Origins:
        """Where the run's values, and the author's, came from."""
        return Origins(lambda: self.trace, self.names, self.lets)

    def run_lets(self) -> None:
        """Run the `let` blocks, and note their faults."""
        for let in self.plan.lets:
            before = self._snapshot(name for name in self._variables if not name.startswith("__"))
            try:
                exec(code_for(let.source, "let", "exec", self.on_paper), self.names)
            except Exception as error:
                if not self.follows_from_a_let(error):
                    self.faults.append(
                        self.fault(error, let.line + failure_of(error, "let").line, "::: let")
                    )
            for name in self._changed(before):
                cause = f"::: let changes {name}, which belongs to naive.py"
                self.faults.append(Fault(let.line, cause, "Work on a copy."))

    def follows_from_a_let(self, error: BaseException) -> bool:
        """Whether this is only the want of a name that a `let` block failed before setting."""
        return bool(self.faults) and isinstance(error, NameError) and error.name in self.lets.needs

    def _snapshot(self, names: Iterable[str]) -> Names:
        return {name: freeze(self.names[name]) for name in names} if self._watch else {}

    def _changed(self, before: Names) -> list[str]:
        return [name for name, value in before.items() if [freeze(self.names.get(name))] != [value]]

    def _within_reach(self, expression: str) -> set[str]:
        """The variables that the page shows and this expression could change."""
        if not (self._watch and ("(" in expression or ":=" in expression)):
            return set()
        named = set(_WORD.findall(expression)) & self.names.keys()
        if any(isinstance(self.names[name], types.FunctionType) for name in named - BASICS.keys()):
            named |= {word for slot in self.plan.slots for word in _WORD.findall(slot.source)}
        return {name for name in named & self.names.keys() if is_data(self.names[name])}

    def evaluate(self, expression: str) -> Any:
        """The value of one of the author's expressions."""
        self.evaluating = expression.strip()
        hidden = tuple(name for name in self._calls if not callable(self.names.get(name)))
        before = self._snapshot(self._within_reach(expression))
        value = eval(self.code(_unhidden(expression, hidden)), self.names)
        for name in self._changed(before):
            raise Unfit(f"this changes {name}", "Work on a copy, or move it to a ::: let block.")
        return value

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
        return Fault(line, f"{what}: {cause}", fix, isinstance(error, Untrue))


@lru_cache(maxsize=1024)
def _unhidden(source: str, hidden: tuple[str, ...]) -> str:
    """Where a variable hides one of the author's functions, a call still means the function."""
    if not any(name in source for name in hidden):
        return source
    tree = ast.parse(source.strip(), mode="eval")
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        if (name := getattr(call.func, "id", "")) in hidden:
            call.func = ast.Subscript(ast.Name(_CALLS, ast.Load()), ast.Constant(name), ast.Load())
    return ast.unparse(tree)

"""What an author can call inside `{{ }}` to put a finished run on the board."""

import ast
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from types import CodeType
from typing import Any

from byhand.engine.script.execution import Names
from byhand.engine.script.syntax import bindings, bound_names
from byhand.engine.trace.assignments import Assignment, assignments_in
from byhand.engine.trace.loops import pass_states
from byhand.engine.trace.recorder import Trace
from byhand.engine.trace.snapshots import MISSING
from byhand.engine.trace.steps import Step, StepKind
from byhand.engine.views.markup import Html, join, tag
from byhand.engine.working import tables
from byhand.engine.working.lines import computed, lines, working
from byhand.engine.working.terms import own_functions, symbolic
from byhand.engine.working.typesetting import typeset, value_mathml
from byhand.model.numbers import is_number, percent, rounded
from byhand.model.plan import Plan
from byhand.model.problem import Unfit, nearest

At = int | str | None
INLINE_MATHS = re.compile(r"\\\((.+?)\\\)")
_LABELLED = re.compile(r"((?:\\\(.+?\\\)|[^:\[\]{}\"])+): (.+)", re.DOTALL)


def close(a: Any, b: Any, tolerance: float = 1e-9) -> bool:
    """Equal but for floating-point error. Takes numbers, or lists of them."""
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(close(p, q, tolerance) for p, q in zip(a, b, strict=True))
    return math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance)


def linspace(start: float, stop: float, count: int = 60) -> list[float]:
    return [start + (stop - start) * i / (count - 1) for i in range(count)]


def fraction(value: float) -> Fraction | float:
    """The value as a fraction, if a fairly small one equals it."""
    nearest = Fraction(value).limit_denominator(10_000)
    return nearest if math.isclose(nearest, value, rel_tol=1e-13) else value


BASICS: Names = {
    **{"math": math, "close": close, "linspace": linspace, "fraction": fraction},
    **{"rounded": rounded, "percent": percent},
}


@lru_cache(maxsize=64)
def _compiled(source: str) -> CodeType:
    return compile(source, "let", "exec")


def with_lets(script_names: Names, plan: Plan) -> Names:
    """The script's variables, with what the lesson's `::: let` blocks add to them."""
    names = BASICS | script_names
    for block in plan.lets:
        exec(_compiled(block.source), names)
    return names


class Board:
    HELPERS = ("work", "steps", "passes", "table", "matrix", "history")

    def __init__(self, plan: Plan, trace: Trace) -> None:
        self.plan, self.trace = plan, trace
        self.symbols = plan.symbols | own_functions(trace.names)
        self.names = BASICS | {name: getattr(self, name) for name in self.HELPERS} | trace.names
        self.names["_board"] = self

    def evaluate(self, expression: str) -> Any:
        tree = ast.parse(expression.strip(), mode="eval")
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", "")
            if name in self.HELPERS and not callable(self.names[name]):  # a variable hides it
                call.func = ast.Attribute(ast.Name("_board", ast.Load()), name, ast.Load())
        return eval(compile(ast.fix_missing_locations(tree), "lesson.md", "eval"), self.names)

    def text(self, words: str) -> Html:
        """Words as text, except for maths that the author typed in the lesson."""
        pieces = INLINE_MATHS.split(words)
        return join(
            Html(self.plan.maths[p])
            if n % 2 and p in self.plan.maths
            else rf"\({p}\)"
            if n % 2
            else p
            for n, p in enumerate(pieces)
        )

    def work(self, *names: str, at: At = None, each: bool = False, formula: bool = True) -> Html:
        """The working for variables, functions or expressions; by default the last time."""
        chosen = (self._chosen(name, at, each) for name in names)
        return join(
            lines([working(one, self.symbols, formula=formula) for one in ones]) for ones in chosen
        )

    def _chosen(self, name: str, at: At, each: bool) -> list[Assignment]:
        every = self.trace.outermost(name, self._assignments.get(_quoted(name), []))
        found = computed(every, each=each)
        if at is None and every and every[-1].is_typed and not every[-1].place:
            found = every[-1:]  # as when a result is clipped to 1: the earlier working is not it
        if not found:
            expression = self._lets.get(name, name)
            target = ast.Name(name) if name in self._lets else None
            found = [Assignment(target, self.trace.evaluate(expression, self.names))]
        if at is None and len({one.place for one in found}) == len(found) > 1:
            at = "all"  # different elements of one list, not one value over time
        if at is None and found[-1].place == (None,):
            at = "all"
        if name in self.symbols:  # a function's symbol names what it returns
            found = [
                replace(one, target=one.target or ast.parse(name, mode="eval").body)
                for one in found
            ]
        return _choose(found, at or -1, f"{name} is worked out")

    def steps(self, *rows: str, **options: Any) -> Html:
        """A numbered table: what each step finds, and its working."""
        items = []
        for text in rows:
            label, expression = _split(text)
            tree = ast.parse(expression, mode="eval").body
            parts = map(ast.unparse, tree.elts) if isinstance(tree, ast.Tuple) else [expression]
            items.append(
                tag("li", tag("span", self.text(label)), tag("div", self.work(*parts, **options)))
            )
        return tag("ol.bh-labelled", items)

    def table(self, *columns: str, total: bool | str | Iterable[str] = ()) -> Html:
        """A table whose columns are lists."""
        built = [self._column(text, lambda e: list(self.evaluate(e)), total) for text in columns]
        if len(sizes := {len(column.values) for column in built}) != 1:
            raise Unfit(f"the columns have different lengths: {sorted(sizes)}", "Make them equal.")
        return self._table(built, columns, total)

    def passes(
        self,
        *columns: str,
        total: bool | str | Iterable[str] = (),
        loop: str = "",
        at: int | str = 1,
    ) -> Html:
        """A table with a row for each pass of a loop."""
        runs = self._loop([_split(text)[1] for text in columns], loop)
        states = [
            state
            for run in _choose(runs, at, "that loop runs")
            for state in pass_states(run, runs[0])
        ]
        own = set(bound_names(runs[0].site.node))
        outside = {name: value for name, value in self.names.items() if name not in own}

        def down_the_passes(expression: str) -> list[Any]:
            code, values = compile(expression, "lesson.md", "eval"), []
            for count, state in enumerate(states, 1):
                known = {k: v for k, v in state.items() if not callable(outside.get(k))}
                try:
                    values.append(eval(code, outside | {"pass_number": count} | known))
                except NameError as error:
                    if error.name not in own:
                        raise
                    values.append(MISSING)
            return values

        return self._table(
            [self._column(c, down_the_passes, total) for c in columns], columns, total
        )

    def matrix(self, rows: Any, down: Iterable[Any] = (), across: Iterable[Any] = ()) -> Html:
        """A list of lists as a matrix or, given headings, as a table."""
        rows, down, across = [list(row) for row in rows], list(down), list(across)
        if not (down or across):
            return tag(
                "span.bh-work", Html(f'<math displaystyle="true">{value_mathml(rows)[0]}</math>')
            )
        grid = list(zip(*rows, strict=True))
        if len(down) not in (0, len(rows)) or len(across) not in (0, len(grid)):
            raise Unfit("the headings do not match the matrix's size", "Give one for each line.")
        headings = [self.text(str(heading)) for heading in across] or [Html()] * len(grid)
        columns = [tables.Column(h, list(c)) for h, c in zip(headings, grid, strict=True)]
        return tables.table(
            [tables.Column(None, down)] * bool(down) + columns, row_headings=bool(down)
        )

    def history(self, name: str) -> list[Any]:
        """Every value that a variable was given, in order."""
        values = [
            (s, w.new)
            for s in self.trace.recorder.steps
            for w in s.writes
            if w.name == name
            and s.site.kind is not StepKind.CALL
            and not (s.calls and not w.rebound)
        ]
        if not values:
            raise NameError(f"naive.py never sets {name}", name=name)
        return self.trace.outermost(name, values)

    def _column(
        self, text: str, values_of: Callable[[str], list[Any]], total: Any
    ) -> tables.Column:
        label, expression = _split(text)
        if label:
            heading = self.text(label)
        else:
            term = symbolic(ast.parse(expression, mode="eval").body, self.symbols)
            heading = Html(f"<math>{typeset(term)}</math>")
        values = values_of(expression)
        summable = all(is_number(v) or v is MISSING for v in values)
        wanted = summable if total is True else bool({label, expression} & _as_set(total))
        return tables.Column(heading, values, wanted)

    def _table(self, built: list[tables.Column], texts: tuple[str, ...], total: Any) -> Html:
        known = {part for text in texts for part in _split(text)}
        if unknown := sorted(_as_set(total) - known):
            raise Unfit(
                f"total names {unknown[0]}, which is not a column", nearest(unknown[0], known)
            )
        return tables.table(built)

    def _loop(self, expressions: list[str], header: str) -> list[Step]:
        """Each run of the innermost loop that sets the most of these expressions' names."""
        trees = [ast.parse(expression) for expression in expressions]
        named = [n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Name)]
        used = {n.id for n in named} - {n.id for n in named if isinstance(n.ctx, ast.Store)}
        runs: dict[Any, list[Step]] = {}
        for step in self.trace.recorder.steps:
            if (
                step.site.kind is StepKind.LOOP
                and header in step.site.source.lines[step.site.line - 1]
            ):
                runs.setdefault(step.site, []).append(step)
        if not runs:
            raise Unfit(f"naive.py ran no loop {header}".strip(), "Use table() to show lists.")
        best = max(runs, key=lambda s: (len(used & set(bound_names(s.node))), s.node.col_offset))
        # A column that uses an inner loop's counter is about that loop's passes.
        inner = [
            n
            for n in ast.walk(best.node)
            if isinstance(n, ast.For) and used & {*bound_names(n.target)}
        ]
        return next(
            (runs[s] for s in runs if not header and inner and s.node is inner[-1]), runs[best]
        )

    @cached_property
    def _assignments(self) -> dict[str, list[tuple[Step, Assignment]]]:
        found: dict[str, list[tuple[Step, Assignment]]] = {}
        for step in self.trace.recorder.steps:
            function = getattr(self.trace.functions.get(step.scope), "name", "")
            for one in assignments_in(step):
                found.setdefault(one.name or function, []).append((step, one))
        return found

    @cached_property
    def _lets(self) -> dict[str, str]:
        statements = [s for block in self.plan.lets for s in ast.parse(block.source).body]
        return {ast.unparse(t): ast.unparse(v) for s in statements for t, v in bindings(s)}


def _quoted(text: object) -> str:
    if not isinstance(text, str):
        raise Unfit("this takes a name or an expression as text", 'Put it in quotes: work("x").')
    return text


def _split(text: str) -> tuple[str, str]:
    """`"Label: expression"` as its two parts. The label is optional."""
    match = _LABELLED.fullmatch(_quoted(text))
    return (
        (match[1], match[2].strip()) if match and "lambda" not in match[1] else ("", text.strip())
    )


def _as_set(total: Any) -> set[str]:
    return set() if isinstance(total, bool) else {total} if isinstance(total, str) else set(total)


def _choose(items: list[Any], at: int | str, what: str) -> list[Any]:
    if at == "all":
        return items
    if not isinstance(at, int) or not 0 < abs(at) <= len(items):
        raise Unfit(f"at={at!r}, but {what} {len(items)} time(s)", 'Count from 1, or say "all".')
    return [items[at - (at > 0)]]

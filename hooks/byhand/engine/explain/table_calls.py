"""What an author calls to show a table: `table`, `passes` and `matrix`."""

import ast
import contextlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from byhand.engine.explain.arguments import choose, split_label
from byhand.engine.explain.scope import Scope
from byhand.engine.script.syntax import bound_names, source_of
from byhand.engine.trace.loops import pass_states
from byhand.engine.trace.quantity import derived
from byhand.engine.trace.snapshots import MISSING
from byhand.engine.trace.steps import CodeSite, Step, StepKind
from byhand.engine.trace.tracing import Trace
from byhand.engine.working.counters import counters_in
from byhand.engine.working.nodes import Column, Displayed, Table
from byhand.engine.working.tables import (
    NO_ENTRY,
    Entry,
    as_counted,
    column,
    entries_of,
    symbol_heading,
)
from byhand.engine.working.values import laid_out, plain
from byhand.model.catalogue import say
from byhand.model.lesson import Names
from byhand.model.numbers import Shown, is_number
from byhand.model.problem import Unfit, nearest
from byhand.model.styles import Style

type _Totals = bool | str | Iterable[str]


def table(scope: Scope, /, *columns: str, total: _Totals = (), format: str | None = None) -> Table:
    """A table whose columns are lists."""

    def listed(expression: str) -> list[Entry]:
        values = list(scope.evaluate(expression))
        return entries_of(values, scope.origins.authored(expression, values))

    built = _columns(scope, columns, listed, total, format)
    if len(sizes := {len(one.cells) for one in built}) != 1:
        raise Unfit(f"the columns have different lengths: {sorted(sizes)}", "Make them equal.")
    return Table(built)


def passes(
    scope: Scope,
    /,
    *columns: str,
    total: _Totals = (),
    loop: str = "",
    at: int | str = 1,
    format: str | None = None,
) -> Table:
    """A table with a row for each pass of a loop."""
    runs = _loop(scope.trace, [split_label(text)[1] for text in columns], loop)
    own = set(bound_names(runs[0].site.node))
    outside = {name: value for name, value in scope.names.items() if name not in own}
    rows: list[tuple[Step, Names]] = []
    for run in choose(runs, at, "that loop runs"):
        for one, state in zip(run.children, pass_states(run, runs[0]), strict=True):
            known = {k: v for k, v in state.items() if not callable(outside.get(k))}
            rows.append((one, outside | {"pass_number": len(rows) + 1} | known))

    def down_the_passes(expression: str) -> list[Entry]:
        code, entries = scope.code(expression), []
        for one, names in rows:
            try:
                value = eval(code, names)
            except NameError as error:
                if error.name not in own:
                    raise
                entries.append(NO_ENTRY)
            else:
                entries.append(
                    Entry(value, scope.origins.authored(expression, value, after=one, names=names))
                )
        return entries

    return Table(_columns(scope, columns, down_the_passes, total, format))


def matrix(
    scope: Scope,
    /,
    rows: Any,
    down: Iterable[Any] = (),
    across: Iterable[Any] = (),
    format: str | None = None,
) -> Displayed | Table:
    """A list of lists as a matrix or, given headings, as a table."""
    given, down, across = rows, list(down), list(across)
    rows = [list(row) for row in rows]
    expression = _rows_expression(scope, given)
    whole, style = scope.origins.authored(expression, rows), scope.style_of(expression, format)
    if not (down or across):
        return Displayed(laid_out(rows, whole, style).box)
    grid = list(zip(*(entries_of(row, whole.item(n)) for n, row in enumerate(rows)), strict=True))
    if len(down) not in (0, len(rows)) or len(across) not in (0, len(grid)):
        raise Unfit("the headings do not match the matrix's size", "Give one for each line.")
    labels = [str(heading) for heading in across] or [""] * len(grid)
    built = [
        _labelled(scope, words, list(one), style) for words, one in zip(labels, grid, strict=True)
    ]
    if not down:
        return Table(built)
    names = column("", [Entry(name, derived(name, f"heading {name}", [])) for name in down])
    names.cells = [replace(c, content=plain(n)) for c, n in zip(names.cells, down, strict=True)]
    return Table([names, *built], row_headings=True)


def _rows_expression(scope: Scope, rows: Any) -> str:
    """The author's Python for the rows, which `matrix` is given as a value."""
    named = (name for name, value in scope.names.items() if value is rows)
    calls = (node for node in ast.walk(ast.parse(scope.evaluating)) if isinstance(node, ast.Call))
    written = [
        ast.unparse([*call.args, *(k.value for k in call.keywords if k.arg == "rows")][0])
        for call in calls
        if source_of(call.func) == "matrix"
    ]
    for text in written if len(written) > 1 else ():
        with contextlib.suppress(Exception):  # it may stand in a branch that was not taken
            if eval(scope.code(text), scope.names) == rows:
                return text
    return next(named, "") or (written[0] if len(written) == 1 else "None")


def _labelled(
    scope: Scope, words: str, entries: list[Entry], style: Style, *, totalled: bool = False
) -> Column:
    heading = scope.label(words)
    wordless = not any(isinstance(part, str) and part.strip() for part in heading)
    return column(heading, entries, style, totalled=totalled, wordless=wordless)


def _columns(
    scope: Scope,
    texts: tuple[str, ...],
    entries_for: Callable[[str], list[Entry]],
    total: _Totals,
    asked: str | None,
) -> list[Column]:
    wanted = set() if isinstance(total, bool) else {total} if isinstance(total, str) else set(total)
    built = []
    for words, expression in map(split_label, texts):
        entries = entries_for(expression)
        if words.strip("\\() ") in ("", expression):  # it is headed by a counter's own name
            entries = as_counted(expression, entries, scope.vocabulary)
        summable = all(
            is_number(e.value) or isinstance(e.value, Shown) or e.value is MISSING for e in entries
        )
        # A format for the whole table is not meant for its counts.
        counts = all(isinstance(entry.value, int) for entry in entries)
        style = scope.style_of(expression, None if counts else asked)
        summable &= expression not in ("pass_number", *counters_in(scope.plan.source))
        totalled = summable if total is True else bool({words, expression} & wanted)
        if words := words or (say("automatic.pass") if expression == "pass_number" else ""):
            built.append(_labelled(scope, words, entries, style, totalled=totalled))
        else:
            heading = symbol_heading(ast.parse(expression, mode="eval").body, scope.vocabulary)
            built.append(column(heading, entries, style, totalled=totalled, wordless=True))
    known = {part for text in texts for part in split_label(text)}
    if unknown := sorted(wanted - known):
        raise Unfit(f"total names {unknown[0]}, which is not a column", nearest(unknown[0], known))
    return built


def _loop(trace: Trace, expressions: list[str], header: str) -> list[Step]:
    """Each run of the innermost loop that sets the most of these expressions' names."""
    trees = [ast.parse(expression) for expression in expressions]
    named = [n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Name)]
    used = {n.id for n in named} - {n.id for n in named if isinstance(n.ctx, ast.Store)}
    runs: dict[CodeSite, list[Step]] = {}
    for step in trace.recorder.steps:
        site = step.site
        if site.kind is StepKind.LOOP and header in site.source.lines[site.line - 1]:
            runs.setdefault(site, []).append(step)
    if not runs:
        raise Unfit(f"naive.py ran no loop {header}".strip(), "Use table() to show lists.")
    best = max(runs, key=lambda s: (len(used & set(bound_names(s.node))), s.node.col_offset))
    # A column that uses an inner loop's counter is about that loop's passes.
    loops = (node for node in ast.walk(best.node) if isinstance(node, ast.For))
    inner = [node for node in loops if used & {*bound_names(node.target)}]
    return next((runs[s] for s in runs if not header and inner and s.node is inner[-1]), runs[best])

"""Break naive.py in small ways, and find the wrong versions that a build would let through."""

import ast
import contextlib
import math
import signal
import time
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from byhand.engine.script.execution import StepLimit
from byhand.engine.script.inputs import top_literals
from byhand.engine.script.syntax import source_of
from byhand.model.jobs import VARIED, Job, Mutation, Run, Survivor
from byhand.model.lesson import Data
from byhand.model.numbers import is_finite
from byhand.model.problem import Failure
from byhand.model.results import difference, parts_of
from byhand.model.witness import differences_in, standard_for
from byhand.run.runner import Runner

_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv)
_OPPOSITES = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
}
_TWINS = {"min": "max", "max": "min", "all": "any", "any": "all", "floor": "ceil", "ceil": "floor"}


class Mutant(NamedTuple):
    """naive.py with one operator, name or constant changed."""

    line: int
    code: str  # that line
    source: str


def mutants_of(source: str, inputs: Collection[str]) -> Iterator[Mutant]:
    """The method is mutated. Its data, its guards and its printing are not."""
    tree, lines = ast.parse(source), source.encode().split(b"\n")
    data = [node for name, node in top_literals(tree).items() if name in inputs]
    guards = [
        s for s in ast.walk(tree) if isinstance(s, ast.If) and isinstance(s.body[0], ast.Raise)
    ]
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    spared = [
        *data,
        *(part for guard in guards for part in (guard.test, guard.body[0])),
        *(call for call in calls if source_of(call.func) == "print"),
        *(digits for call in calls if source_of(call.func) == "round" for digits in call.args[1:]),
        *(node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)),
    ]
    skipped = {part for node in spared for part in ast.walk(node)}
    stored = (
        n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
    )
    names = list(dict.fromkeys(stored))
    for node in (
        n for n in ast.walk(tree) if isinstance(n, ast.expr | ast.AugAssign) and n not in skipped
    ):
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        for changed in _changes(node, names):
            text = ast.unparse(changed)
            text = f"({text})" if isinstance(node, ast.BinOp | ast.Compare | ast.Constant) else text
            line = before + text.encode() + after
            whole = b"\n".join([*lines[:first], line, *lines[last + 1 :]])
            yield Mutant(node.lineno, line.decode().partition("  #")[0].strip(), whole.decode())


def _changes(node: Any, names: list[str]) -> list[ast.AST]:
    others = [kind() for kind in _OPERATORS if not isinstance(getattr(node, "op", None), kind)]
    match node:
        case ast.BinOp():
            return [ast.BinOp(node.left, op, node.right) for op in others]
        case ast.AugAssign():
            return [ast.AugAssign(node.target, op, node.value) for op in others]
        case ast.Compare(ops=[op]):
            return [
                ast.Compare(node.left, [kind()], node.comparators)
                for kind in _OPPOSITES.get(type(op), ())
            ]
        case ast.Name(ctx=ast.Load(), id=name) if name in names:
            return [ast.Name(other) for other in names if other != name]
        case ast.Name(ctx=ast.Load(), id=name) if name in _TWINS:
            return [ast.Name(_TWINS[name])]
        case ast.Constant(value=value) if type(value) is int:
            return [ast.Constant(value - 1), ast.Constant(value + 1)]
        case ast.Constant(value=value) if type(value) is float:
            return [ast.Constant(value * 2 or 1.0)]
    return []


def mutation(job: Job, runner: Runner, built: list[Data], further: list[Data]) -> Mutation:
    """Try each mutant on the data that a build uses and, if it lives, on `further` data."""
    started = time.perf_counter()
    truth = [run for data in built if not (run := runner.run(job.source, data)).failure]
    extra = [run for data in further if not (run := runner.run(job.source, data)).failure]
    patience = 0.1 + 10 * (time.perf_counter() - started) / max(1, len(truth) + len(extra))
    found = Mutation()
    # A form has only its own lines to answer for.
    shared = set(job.plan.forms[0].source.split("\n")) if job.plan and job.plan.form else set()
    lines = job.source.split("\n")
    for mutant in mutants_of(job.source, job.inputs):
        if lines[mutant.line - 1] in shared:
            continue
        found.tried += 1
        caught, shows_on = _fate(job, runner, mutant, truth, extra, patience)
        found.wrong += caught or shows_on is not None
        if not caught and shows_on is not None:
            found.survivors.append(Survivor(mutant.line, mutant.code, shows_on))
    return found


def _fate(
    job: Job, runner: Runner, mutant: Mutant, truth: list[Run], extra: list[Run], patience: float
) -> tuple[bool, Data | None]:
    """Whether a build catches a mutant and, if not, data on which it is wrong."""
    shows_on, declined = None, 0
    unmet = {(name, value) for name, values in job.options.items() for value in values}
    for position, right in enumerate([*truth, *extra]):
        in_a_build = position < len(truth)
        if unmet and not in_a_build:  # a build asks that each option's value is compared
            return True, None
        if shows_on is not None and not in_a_build:
            break
        run = Run(right.data, failure=Failure("", "it does not end"))
        with contextlib.suppress(StepLimit), _limited(patience):
            run = runner.run(mutant.source, right.data)
        if run.declined and position >= len(job.cases):
            declined += in_a_build
            if len(truth) - len(job.cases) - declined <= VARIED // 2 and declined:
                return True, None
            continue
        unmet -= (job.inputs | right.data).items()
        # On extreme data, a mutant that is right on paper may still lose a few digits.
        loose = job.allowance._replace(tolerance=max(job.allowance.tolerance, 1e-6))
        standard = standard_for(right.witnessed, right.size, job.allowance if in_a_build else loose)
        differs = right.witnessed.keys() != run.witnessed.keys() or any(
            differences_in(right.witnessed, run.witnessed, standard)
        )
        if in_a_build and (run.failure or differs or run.faults):
            return True, None
        if shows_on is None and (run.failure or differs or _prints_otherwise(right, run)):
            shows_on = right.data
    return False, shows_on


def _prints_otherwise(right: Run, run: Run) -> bool:
    def near(a: Any, b: Any) -> bool:
        return bool(
            a == b
            or (is_finite(a) and is_finite(b) and math.isclose(a, b, rel_tol=1e-6, abs_tol=2e-4))
        )

    return right.output != run.output and bool(
        difference(parts_of(right.output), parts_of(run.output), near)
    )


@contextlib.contextmanager
def _limited(seconds: float) -> Iterator[None]:
    """Interrupt a mutant that loops for ever. On Windows, the job's own time-out does."""
    if not hasattr(signal, "setitimer"):
        yield
        return

    def stop(*_: object) -> None:
        raise StepLimit("it does not end")

    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)  # counts only this process's time
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)

"""The life of one script's process."""

import ast
import contextlib
import dataclasses
import faulthandler
import io
import os
import pickle
import random
import signal
import sys
import threading
import warnings
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from types import CodeType
from typing import Any

from byhand.engine.script.execution import Names, captured, execute, failure_of, tidy
from byhand.engine.script.inputs import draw, with_inputs
from byhand.engine.solver.solver import Solver
from byhand.engine.trace.tracing import numbers_of
from byhand.model.folder import Script
from byhand.model.jobs import VARIED, Job, Outcome, Run
from byhand.model.lesson import Data, to_paste
from byhand.model.plan import Plan, SlotKind
from byhand.model.problem import Failure, Fault
from byhand.model.records import map_text, to_json
from byhand.run.workspace import Workspace

_NOISE = (ResourceWarning, ImportWarning)
_AGEING = (DeprecationWarning, PendingDeprecationWarning)


def main(job: Job, root: Path, scratch: Path) -> None:
    """Do a job, and leave its outcome in the scratch folder."""
    if hasattr(os, "setsid"):
        os.setsid()  # so that the launcher can end all that the script starts
    warm = len(sys.modules)  # going through them all would copy much of the launcher's memory
    child = _Child(job, Workspace(job, root, scratch))
    outcome = child.outcome
    child.run_all()
    space = child.space
    outcome.helpers, outcome.read = space.helper_sources(), dict(space.read)
    if job.script is Script.LIBRARY:
        outcome.versions = _versions(job.imports, set(space.helpers.used))
        late = islice(reversed(sys.modules), max(0, len(sys.modules) - warm))
        outcome.modules = [name for name in late if name not in space.helpers.used]
    (scratch / "outcome").write_bytes(pickle.dumps(outcome))
    os._exit(0)


def _versions(imports: list[str], helpers: set[str]) -> dict[str, str]:
    tops = dict.fromkeys(name.partition(".")[0] for name in imports)
    return {
        top: str(getattr(sys.modules[top], "__version__", ""))
        for top in tops
        if top in sys.modules and top not in sys.stdlib_module_names and top not in helpers
    }


def _false_claims(solver: Solver, data: Data, names: Names) -> list[str]:
    claims = [slot.source for slot in solver.plan.slots if slot.kind is SlotKind.ALWAYS]
    false = list(claims)
    with captured():
        scope = solver.scope(solver.plan.source, data, names) if claims else None
        for claim in claims:
            with contextlib.suppress(Exception):
                if scope and not scope.faults and scope.evaluate(claim):
                    false.remove(claim)
    return false


class _Child:
    def __init__(self, job: Job, space: Workspace) -> None:
        self.job, self.space, self.outcome = job, space, Outcome()
        self.seed = 0
        # Redirect the descriptors, so that a child process's output is caught too, in order.
        self.printed = (space.scratch / "output").open("a+b", buffering=0)
        for descriptor in (1, 2):
            os.dup2(self.printed.fileno(), descriptor)
        sys.stdin = open(os.devnull)  # noqa: SIM115
        self.stack = (space.scratch / "stack").open("w")
        faulthandler.enable(self.stack)
        if hasattr(faulthandler, "register"):
            faulthandler.register(signal.SIGTERM, self.stack, chain=True)

    def reset(self) -> None:
        self.space.reset()
        # Each run has another fixed seed: a build repeats, and unseeded draws show up.
        self.seed += 1
        random.seed(self.seed)
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed(self.seed)

    @contextlib.contextmanager
    def running(self, data: Data) -> Iterator[Run]:
        """Time one run and collect what it prints."""
        run, raw = Run(data), io.FileIO(1, "w", closefd=False)
        stream = io.TextIOWrapper(raw, "utf-8", "backslashreplace", "\n", write_through=True)
        vars(sys).update(dict.fromkeys(("stdout", "stderr", "__stdout__", "__stderr__"), stream))
        faulthandler.dump_traceback_later(self.job.timeout, exit=True, file=self.stack)
        with warnings.catch_warnings():
            warnings.resetwarnings()
            warnings.simplefilter("default")
            warnings.showwarning = self._warn
            yield run
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
        with contextlib.suppress(ChildProcessError):
            while self.space.spawned and hasattr(os, "wait"):
                os.wait()
        with contextlib.suppress(ValueError, AttributeError):
            sys.stdout.flush()  # the script may have put a buffered stream of its own there
        self.printed.seek(0)
        output = self.printed.read().decode(errors="replace")
        self.printed.truncate(0)
        run.output = self.space.without_paths(tidy(output))
        run.failure = self.portable(run.failure)

    def portable(self, failure: Failure | None) -> Failure | None:
        if failure is None:
            return None
        message = self.space.without_paths(tidy(failure.message))
        return dataclasses.replace(failure, message=message, file=self.job.script)

    def _warn(
        self, message: Any, category: type[Warning], filename: str, lineno: int, *_: Any, **__: Any
    ) -> None:
        ours = filename.startswith((str(self.space.mirror), str(self.space.root)))
        if issubclass(category, _NOISE) or (issubclass(category, _AGEING) and not ours):
            return
        text = f"{category.__name__}: {message}"
        if issubclass(category, (*_AGEING, FutureWarning)) or "Deprecat" in category.__name__:
            frame: Any = sys._getframe()
            while frame and frame.f_code.co_filename != self.space.file:
                frame = frame.f_back
            fault = Fault(frame.f_lineno if frame else 1, self.space.without_paths(text), "")
            if fault not in self.outcome.deprecations:
                self.outcome.deprecations.append(fault)
        print(text, file=sys.stderr)

    def run_all(self) -> None:
        job, outcome = self.job, self.outcome
        changeable: CodeType | None = None
        others = self.varied() if job.vary else []
        for position, data in enumerate(job.cases + others):
            varied = position >= len(job.cases)
            self.reset()
            with self.running(data) as run:
                if data:
                    changeable = changeable or self._changeable()
                    values = {k: ast.literal_eval(v) for k, v in (job.inputs | data).items()}
                    names, run.failure = execute(changeable, self.space.file, _inputs_=values)
                else:
                    names, run.failure = execute(job.source, self.space.file)
            if varied and job.plan and not run.failure:
                run.false_claims = _false_claims(
                    Solver(job.plan, self.space.file, self.reset), data, names
                )
            if plots := sys.modules.get("byhand.run.plots"):
                outcome.plots += plots.take(keep=position == 0)
            (outcome.varied if varied else outcome.runs).append(run)
            if position == 0 and run.failure:
                return
        if job.plan:
            self.solve(job.plan, others if job.redraw else [])

    def _changeable(self) -> CodeType:
        """The script with its inputs looked up, compiled once for all the data sets."""
        lookups = {name: f"_inputs_[{name!r}]" for name in self.job.inputs}
        source = with_inputs(self.job.source, lookups, keep_lines=True)
        return compile(source, self.space.file, "exec", dont_inherit=True)

    def varied(self) -> list[Data]:
        """The lesson's other data sets, all different. Both scripts draw the same ones."""
        job, found = self.job, list[Data]()
        with self.running({}):
            try:
                for seed in range(4 * VARIED):
                    data = draw(job.vary, job.inputs, seed)
                    if data not in found and job.inputs | data != job.inputs:
                        found.append(data)
                    if len(found) == VARIED:
                        break
            except Exception as error:
                self.outcome.vary_failure = failure_of(error, "")
        return found

    def solve(self, plan: Plan, redrawn: list[Data]) -> None:
        solver, outcome = Solver(plan, self.space.file, self.reset), self.outcome
        with self.running({}) as run:
            trace = solver.trace(plan.source)
            run.failure = trace.failure
        outcome.runs.append(run)
        if trace.failure:
            return
        with self.running({}):
            solution = outcome.solution = solver.solve(trace, {}, pinned=True)
            outcome.exercises = [solver.exercise(p, p.practice.data) for p in plan.practices]
            outcome.numbers = numbers_of(trace) if self.job.keep_numbers else set()
        if self.space.scratch.name in to_json(solution.player):
            solution = outcome.solution = map_text(solution, self.space.without_paths)
        for data in redrawn:
            with self.running(data):
                trace = solver.trace(with_inputs(plan.source, data))
                faults = solver.solve(trace, data, pinned=False).faults
            if faults:
                given = to_paste(data)
                solution.faults += [
                    dataclasses.replace(f, message=f"{f.message}, with{given}") for f in faults
                ]
                break

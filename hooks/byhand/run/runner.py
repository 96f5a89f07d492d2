"""One run of a script on one data set, with all that the checks want to know of it."""

import contextlib
import random
import sys
from functools import lru_cache
from typing import Any

from byhand.engine.explain.filling import Filler
from byhand.engine.script.execution import StepLimit, captured, execute
from byhand.engine.script.inputs import values_of, with_inputs
from byhand.engine.script.paper import paper_builtins
from byhand.engine.solver.runs import Runs
from byhand.engine.solver.solver import Solver
from byhand.engine.trace.importer import compiled
from byhand.model.jobs import Job, Purpose, Run
from byhand.model.lesson import Data, Names
from byhand.model.plan import SlotKind
from byhand.model.problem import Failure
from byhand.model.results import leaves, parts_of, result_of
from byhand.model.witness import size_of
from byhand.run.console import Console
from byhand.run.roundings import Log, Rounding, plain_value, watching
from byhand.run.witnessing import with_residues, witnessed
from byhand.run.workspace import Workspace

_INPUTS = "_inputs_"


class Runner:
    """Runs a job's script, or a mutant of it, again and again in this process."""

    def __init__(self, job: Job, space: Workspace, console: Console) -> None:
        self.job, self.space, self.console = job, space, console
        runs = Runs(space.file, self.reset)
        self.solver: Solver | None = Solver(job.plan, runs, job.watched) if job.plan else None
        if self.solver and self.solver.plan.form:
            self.solver = self.solver.for_reader()
        self._seed = 1000 * (job.purpose is Purpose.AGAIN)

    def reset(self) -> None:
        """Undo what the last run may have left for the next."""
        self.space.reset()
        # Each run has another fixed seed: a build repeats, and unseeded draws show up.
        self._seed += 1
        random.seed(self._seed)
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed(self._seed)

    def run(self, source: str, data: Data) -> Run:
        """An untraced run."""
        self.reset()
        log, values = Log(), values_of(self.job.inputs | data)
        with self.console.running(data) as run:
            script = _with_lookups(source, tuple(values)) if data else source
            code = compiled(script, self.space.file, watching, False)
            names, run.failure = execute(
                code, self.space.file, **({_INPUTS: values} if data else {})
            )
        if not run.failure:
            try:
                with captured():
                    self._question(run, source, names, list(log.roundings))
            except RecursionError:
                run.failure = Failure("RecursionError", "a compared value holds itself")
        return run

    def _question(self, run: Run, source: str, names: Names, roundings: list[Rounding]) -> None:
        job, result = self.job, result_of(run.output)
        if not self.solver:
            run.witnessed = witnessed(result, roundings, names, job.compare)
            return
        inputs = values_of(job.inputs | run.data)
        run.size = size_of(inputs.values() if inputs else names.values())
        run.changed_inputs = [
            name for name, value in inputs.items() if [names.get(name)] != [value]
        ]
        claims = any(slot.kind is SlotKind.ALWAYS for slot in self.solver.plan.slots)
        if claims or job.watched or not names.keys() >= set(job.compare):
            filler = self._claimed(self.solver, source, run.data, names)
            names = filler.scope.names
            # Floats are quick, but may be to blame. Only paper knows what `round` has moved.
            if (filler.faults or job.watched) and self.solver.plan.on_paper:
                paper = self.solver.runs.plain(with_inputs(source, run.data), on_paper=True)
                filler = self._claimed(self.solver, source, run.data, paper.names)
                filler.faults = [] if paper.answer.failure else filler.faults
            for passage in self.solver.redrawn() if job.watched else []:
                filler.work_out(passage, job.watched)
            run.numbers = filler.numbers(job.watched)
            needed = claims or not names.keys() >= set(job.compare)
            run.faults = filler.faults if needed else []
        answers = witnessed(result, roundings, names, job.compare)
        run.witnessed = with_residues(answers, run.size, lambda: self._on_paper(source, run.data))

    def _claimed(self, solver: Solver, source: str, data: Data, names: Names) -> Filler:
        filler = Filler(solver.scope(source, data, names), pinned=False)
        filler.try_claims(solver.claimed())
        return filler

    def _on_paper(self, source: str, data: Data) -> list[Any]:
        """The numbers of the answers when the run is made on paper."""
        self.reset()
        log, file = Log(), self.space.file
        with captured() as output, contextlib.suppress(Exception, StepLimit):
            code = compiled(with_inputs(source, data), file, watching, True)
            names = execute(code, file, **paper_builtins())[0]
            if self.solver and not names.keys() >= set(self.job.compare):
                names = self.solver.scope(source, data, names).names
            held = [plain_value(names.get(name)) for name in self.job.compare]
            printed = parts_of(result_of(output.text))
            return [*(one.before for one in log.roundings), *leaves([printed, held])]
        return []


@lru_cache(maxsize=4)
def _with_lookups(source: str, names: tuple[str, ...]) -> str:
    """The script with its inputs looked up, so that it is compiled once for all the data sets."""
    return with_inputs(source, {name: f"{_INPUTS}[{name!r}]" for name in names}, keep_lines=True)

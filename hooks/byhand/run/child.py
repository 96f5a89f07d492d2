"""The life of one script's process."""

import os
import pickle
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path

from byhand.engine.script.execution import failure_of
from byhand.engine.script.inputs import with_inputs
from byhand.engine.solver.runs import Ran
from byhand.engine.solver.solver import Solver
from byhand.engine.trace.tracing import trace
from byhand.model.folder import Script
from byhand.model.jobs import DEEP, VARIED, Job, Outcome, Purpose, Run
from byhand.model.lesson import Data, to_paste
from byhand.model.problem import Fault
from byhand.model.records import map_text, to_json
from byhand.model.solution import Solution
from byhand.run.console import Console
from byhand.run.data_sets import awkward, in_turn, varied
from byhand.run.mutants import mutation
from byhand.run.runner import Runner
from byhand.run.story import story_faults
from byhand.run.workspace import Workspace


def main(job: Job, root: Path, scratch: Path) -> None:
    """Do a job, and leave its outcome in the scratch folder."""
    if hasattr(os, "setsid"):
        os.setsid()  # so that the launcher can end all that the script starts
    warm = len(sys.modules)  # going through them all would copy much of the launcher's memory
    space = Workspace(job, root, scratch)
    child = _Child(job, Runner(job, space, Console(job, space)))
    outcome = child.outcome
    child.do_job()
    space.report(outcome)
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


def _working_only(solver: Solver) -> Solver:
    """Conventions and mistakes cost a run each, and have been tried on the example."""
    return replace(solver, plan=replace(solver.plan, variants=[]))


class _Child:
    def __init__(self, job: Job, runner: Runner) -> None:
        self.job, self.runner, self.space = job, runner, runner.space
        self.running = runner.console.running
        self.outcome = Outcome(deprecations=runner.console.deprecations)

    def do_job(self) -> None:
        job, solver = self.job, self.runner.solver
        if job.purpose is Purpose.MUTANTS:
            drawn = self.drawn(4 * VARIED)
            further = drawn[VARIED:] + [data for _, data in self.awkward(drawn[:VARIED])]
            self.outcome.mutation = mutation(job, self.runner, job.cases + drawn[:VARIED], further)
        elif job.purpose is Purpose.DEEP and solver:
            drawn = self.drawn(DEEP)
            for how, data in [*(("", data) for data in drawn), *self.awkward(drawn)]:
                self.outcome.varied.append(run := self.run(data))
                run.made_by = how
                self.redraw(solver, run)
        elif job.purpose is Purpose.AGAIN:
            self.outcome.runs = [self.run({})]
        elif self.run_cases():
            self.outcome.varied = [self.run(data) for data in self.drawn(VARIED)]
            if solver and job.redraw:
                for run in self.outcome.varied:
                    self.redraw(solver, run)

    def run_cases(self) -> bool:
        """Run each case, and say whether the script is worth trying on other data."""
        for data in self.job.cases:
            self.outcome.runs.append(run := self.run(data))
            if len(self.outcome.runs) == 1 and self.job.purpose is not Purpose.DEEP:
                self.outcome.wrote = self.space.overwritten()
                if run.failure:
                    return False
        if solver := self.runner.solver:
            if not solver.plan.form:
                self.solve(solver)
            if solver.plan.answers or solver.plan.story or len(solver.plan.forms) > 1:
                self.solve_for_reader(solver.for_reader())
        return True

    def run(self, data: Data) -> Run:
        run = self.runner.run(self.job.source, data)
        if plots := sys.modules.get("byhand.run.plots"):
            self.outcome.plots += plots.take(keep=not self.outcome.runs)
        return run

    def drawn(self, count: int) -> list[Data]:
        with self.running({}):
            try:
                return varied(self.job.vary, self.job.inputs, count, self.job.options)
            except Exception as error:
                self.outcome.vary_failure = failure_of(error, "")
        return []

    def awkward(self, drawn: list[Data]) -> list[tuple[str, Data]]:
        plan = self.job.plan
        return awkward(self.job.inputs, drawn, plan.forms[plan.form].fields if plan else ())

    def solve_for_reader(self, solver: Solver) -> None:
        """Work the example as a reader's data, and again with each value of each option."""
        options, inputs = self.job.options, self.job.inputs
        turns = [in_turn(options, n) for n in range(max(map(len, options.values()), default=0))]
        with self.running({}):
            made = solver.work({})
            made.faults += story_faults(solver.plan, made)
        for data in (data for data in turns if inputs | data != inputs):
            with self.running(data):
                other = _working_only(solver).work(data)
            made.faults += [
                replace(fault, message=f"{fault.message} for{to_paste(data)}")
                for fault in [*other.faults, *story_faults(solver.plan, other)]
                if fault.line not in {known.line for known in made.faults}
            ]
        self.outcome.neutral = self.without_paths(made, made)

    def without_paths[Made](self, made: Made, shown: Solution) -> Made:
        """What was made, less any path of this machine that its page would show."""
        if self.space.names_this_machine(to_json([shown.player, shown.parts, shown.figures])):
            made = map_text(made, self.space.without_paths)
        return made

    def solve(self, solver: Solver) -> None:
        outcome, plan = self.outcome, solver.plan
        with self.running({}) as run:
            self.runner.reset()
            record = trace(plan.source, self.space.file)
            run.failure = record.failure
        traced = Ran(run.answer, record.names, run.output, record)
        outcome.runs.append(run)
        if run.failure:
            return
        with self.running({}):
            keep = self.job.keep_numbers
            solution = solver.solve(plan.source, traced, {}, pinned=True, keep_numbers=keep)
            exercises = [solver.exercise(one, one.practice.data) for one in plan.practices]
        outcome.solution = self.without_paths(solution, solution)
        outcome.exercises = self.without_paths(exercises, solution)

    def redraw(self, solver: Solver, run: Run) -> None:
        """Fill the page from a run's data, as the reader's browser would."""
        if run.failure:
            return
        with self.running(run.data):
            traced = solver.worked(with_inputs(self.job.source, run.data))
            if not (failure := traced.answer.failure):
                filler = solver.faults_on(traced, run.data, practice=not run.made_by)
                run.faults += [fault for fault in filler.faults if not fault.untrue]
                if solver.plan.story and not run.made_by:
                    made = _working_only(solver.for_reader()).work(run.data, traced)
                    run.faults += [*made.faults, *story_faults(solver.plan, made)]
            elif failure.exception and not failure.declined:  # of a limit, the reader is told
                cause = f"on paper, line {failure.line} of naive.py ends in {failure}"
                run.faults.append(Fault(1, cause, "Have naive.py decline such data."))

"""Judge the further runs of `byhand check --deep`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from byhand.model.evidence import Evidence
from byhand.model.folder import Script
from byhand.model.jobs import Purpose, Role, Run
from byhand.model.lesson import to_paste
from byhand.model.problem import Failure, Problem, counted
from byhand.model.report import DeepChecks
from byhand.verify.agreement import clash_problems
from byhand.verify.equations import equations_in
from byhand.verify.prose import faults_on_other_data
from byhand.verify.running import crash

_NAIVE, _LIBRARY = (Role(script, None, Purpose.DEEP) for script in Script)
_MUTANTS = Role(Script.NAIVE, None, Purpose.MUTANTS)


def deep_problems(evidence: Evidence) -> Iterator[Problem]:
    """Disagreements, raw exceptions and false sentences; and a warning for surviving mutants."""
    lesson, outcomes = evidence.lesson, evidence.outcomes
    for role in [role for role in (_NAIVE, _LIBRARY, _MUTANTS) if outcomes[role].stopped][:1]:
        failure = outcomes[role].stopped
        assert failure
        where = ", with a mutant" if role == _MUTANTS else ""
        yield crash(lesson, role.script, replace(failure, message=failure.message + where))
    ours, theirs = outcomes[_NAIVE].varied, iter(outcomes[_LIBRARY].runs)
    if not outcomes[_LIBRARY].stopped:
        unrun = Run({}, failure=Failure("", "not run"))
        pairs = [(run, unrun if run.failure else next(theirs)) for run in ours if not run.declined]
        yield from clash_problems(lesson, pairs)
    equations = equations_in(evidence.compiled.typed)
    yield from lesson.prose_problems(faults_on_other_data(equations, ours, []))
    survivors = sorted(outcomes[_MUTANTS].mutation.survivors, key=lambda one: one.line)
    for line, same in groupby(survivors, key=lambda one: one.line):
        first, *others = same
        more = f" (and {counted(len(others), 'other change')} to this line)" if others else ""
        shows = (
            f"It is wrong for{to_paste(first.data)}"
            if first.data
            else "It is wrong on the lesson's data."
        )
        cause = f"a build would pass this line changed to{more}\n{first.code}\n{shows}"
        fix = "Have vary: reach such data, or add what the line works out to compare:."
        yield Problem.of(lesson.id, Script.NAIVE, line, cause, fix, warning=True)


def deep_checks(evidence: Evidence) -> DeepChecks:
    """The record of what was tried."""
    runs = [
        run
        for role, one in evidence.outcomes.items()
        if role._replace(form=0) == _NAIVE
        for run in one.varied
    ]
    mutated = [outcome.mutation for outcome in evidence.outcomes.values()]
    declined = sum(run.declined for run in runs)
    return DeepChecks(
        data_sets=len(runs) - declined,
        declined_data_sets=declined,
        mutants=sum(one.tried for one in mutated),
        wrong_mutants=sum(one.wrong for one in mutated),
        surviving_mutants=sum(len(one.survivors) for one in mutated),
    )

"""Whether what lesson.md says is true: on the lesson's data, and on all the other."""

from collections.abc import Iterator
from dataclasses import replace

from byhand.model.evidence import Evidence
from byhand.model.jobs import Run
from byhand.model.lesson import to_paste
from byhand.model.plan import SlotKind
from byhand.model.problem import Fault
from byhand.verify.changed_inputs import passed_off_inputs
from byhand.verify.decimals import stray_decimals
from byhand.verify.equations import Equation, equations_in, wrong_arithmetic


def prose_faults(evidence: Evidence) -> list[Fault]:
    """The faults of the prose, each line's from the first data on which it goes wrong."""
    compiled, naive = evidence.compiled, evidence.naive
    equations = equations_in(compiled.typed)
    found = [
        *wrong_arithmetic(equations, naive.solution.numbers if naive.solution else {}),
        *_untried_claims(evidence),
    ]
    if naive.solution:
        found += naive.solution.faults
        found += stray_decimals(compiled.decimals, naive.solution.held)
        found += passed_off_inputs(evidence)
    if naive.neutral:
        found += _fresh(found, naive.neutral.faults, "")
        found += _fresh(found, list(wrong_arithmetic(equations, naive.neutral.numbers)), "")
    elif not naive.solution:
        return found
    for exercise in naive.exercises:
        faults = [*exercise.faults, *wrong_arithmetic(equations, exercise.numbers)]
        found += _fresh(found, faults, " (on the practice data)")
    return found + faults_on_other_data(equations, naive.varied, found)


def faults_on_other_data(
    equations: list[Equation], runs: list[Run], known: list[Fault]
) -> list[Fault]:
    """False sentences and failed expressions, each with the smallest data that shows it."""
    found: list[Fault] = []
    with_values = [equation for equation in equations if equation.slots]
    for run in sorted(runs, key=lambda run: len(repr(run.data))):
        faults = [*run.faults, *wrong_arithmetic(with_values, run.numbers)]
        made = f" this data ({run.made_by})" if run.made_by else ""
        found += _fresh(known + found, faults, f" for{made}{to_paste(run.data)}")
    return found


def _fresh(known: list[Fault], faults: list[Fault], ending: str) -> list[Fault]:
    lines = {fault.line for fault in known}
    return [replace(one, message=one.message + ending) for one in faults if one.line not in lines]


def _untried_claims(evidence: Evidence) -> Iterator[Fault]:
    for slot in [] if evidence.lesson.front.vary else evidence.compiled.plan.slots:
        if slot.kind is SlotKind.ALWAYS:
            cause = "a claim is said to hold always, but there is no other data to try it on"
            yield Fault(slot.line, cause, "Add vary:, or write here: for always:.")

"""Decide whether a lesson's runs bear out all that its page will say."""

import platform
from collections import Counter

from byhand.model.evidence import Evidence
from byhand.model.folder import Script
from byhand.model.plan import SlotKind
from byhand.model.problem import Problem
from byhand.model.report import Checks, library_name
from byhand.verify.agreement import (
    compared_runs,
    practice_problems,
    result_problems,
    varied_problems,
)
from byhand.verify.data import data_warnings, shares_data
from byhand.verify.forms import field_problems
from byhand.verify.paper import paper_warnings
from byhand.verify.prose import prose_faults
from byhand.verify.running import deprecations, repeat_problems, run_problems
from byhand.verify.variants import variant_problems

_ONLY_DRAW = ("matplotlib", "seaborn")


def problems_of(evidence: Evidence) -> list[Problem]:
    """All that is wrong with one lesson, less what may only follow from something else."""
    lesson = evidence.lesson
    running = [problem for script in Script for problem in _script_problems(evidence, script)]
    differing = [] if running else list(result_problems(evidence))
    if not (running or differing):
        differing = list(varied_problems(evidence)) or list(practice_problems(evidence))
        compared = [ours for ours, _ in compared_runs(evidence)]
        differing = differing or list(field_problems(lesson, compared))
    # While a script is in doubt, a false sentence or a stale variant may be no fault of its own.
    doubted = bool(differing) or any(problem.path.endswith(Script.NAIVE) for problem in running)
    faults = [fault for fault in prose_faults(evidence) if not (doubted and fault.untrue)]
    return [
        *lesson.problems,
        *evidence.compiled.problems,
        *running,
        *differing,
        *lesson.prose_problems(faults),
        *([] if running else variant_problems(evidence, doubted=doubted)),
        *([] if running else data_warnings(evidence)),
        *([] if running or differing else paper_warnings(evidence)),
        *deprecations(evidence),
    ]


def _script_problems(evidence: Evidence, script: Script) -> list[Problem]:
    return list(run_problems(evidence, script)) or list(repeat_problems(evidence, script))


def checks_of(evidence: Evidence) -> Checks:
    """The record of what was checked. It is empty unless the scripts ran and agree."""
    lesson, python = evidence.lesson, platform.python_version()
    failed = any(any(run_problems(evidence, script)) for script in Script)
    if failed or any(result_problems(evidence)):
        return Checks(python=python)
    kinds = Counter(slot.kind for slot in evidence.compiled.plan.slots)
    compared = len(compared_runs(evidence))
    return Checks(
        result=evidence.naive.runs[0].answer.result,
        python=python,
        libraries={
            library_name(name): version
            for name, version in evidence.library.versions.items()
            if name not in _ONLY_DRAW
        },
        other_data_sets=compared,
        declined_data_sets=len(evidence.naive.varied) - compared,
        practice_problems=len(lesson.practices),
        variants=len(lesson.variants),
        claims=kinds[SlotKind.HERE] + kinds[SlotKind.ALWAYS],
        claims_on_other_data=kinds[SlotKind.ALWAYS],
        same_result_as=lesson.front.same_result_as,
        shares_data=shares_data(evidence),
        compared=lesson.front.compare,
        tolerance=lesson.front.tolerance,
        negligible=lesson.front.negligible,
        forms=len(lesson.forms),
        options=len({name for form in lesson.forms for name in form.options}),
    )

"""Decide whether a lesson's runs bear out all that its page will say."""

import platform
from collections import Counter

from byhand.model.folder import Script
from byhand.model.jobs import Evidence
from byhand.model.plan import SlotKind
from byhand.model.problem import Problem
from byhand.model.report import Checks
from byhand.verify.agreement import (
    compared_runs,
    practice_problems,
    result_problems,
    varied_problems,
)
from byhand.verify.decimals import stray_decimals
from byhand.verify.equations import wrong_arithmetic
from byhand.verify.running import deprecations, repeat_problems, run_problems
from byhand.verify.variants import variant_problems

_NAMES = {"sklearn": "scikit-learn", "scipy": "SciPy", "numpy": "NumPy"}
_ONLY_DRAW = ("matplotlib", "seaborn")


def problems_of(evidence: Evidence) -> list[Problem]:
    """All that is wrong with one lesson, less what only follows from something else."""
    lesson, solution = evidence.lesson, evidence.naive.solution
    naive, library = (list(run_problems(evidence, script)) for script in Script)
    unsteady = [] if naive else list(repeat_problems(evidence))
    faults = list(wrong_arithmetic(evidence.compiled.typed, solution.numbers if solution else {}))
    if solution and not (naive or unsteady):
        faults += solution.faults
        faults += stray_decimals(evidence.compiled.typed_by_hand, evidence.naive.numbers)
    found = [
        *evidence.compiled.problems,
        *naive,
        *library,
        *unsteady,
        *lesson.prose_problems(faults),
    ]
    differing = [] if naive or library else list(result_problems(evidence))
    if not (naive or library or differing):
        found += varied_problems(evidence)
        found += practice_problems(evidence, found)
        found += variant_problems(evidence)
    return [*found, *differing, *deprecations(evidence)]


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
            _NAMES.get(name, name): version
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
    )

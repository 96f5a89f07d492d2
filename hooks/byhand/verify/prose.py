"""Whether what lesson.md says is true: on the lesson's data, and on all the other."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from byhand.engine.script.syntax import source_of
from byhand.model.evidence import Evidence
from byhand.model.jobs import Run
from byhand.model.lesson import to_paste
from byhand.model.plan import IN_MATHS, Slot, SlotKind
from byhand.model.problem import Fault
from byhand.verify.decimals import stray_decimals
from byhand.verify.equations import Equation, equations_in, wrong_arithmetic

_SHOWING = ("rounded", "percent", "fraction", "table", "matrix")


def prose_faults(evidence: Evidence) -> list[Fault]:
    """The faults of the prose, each line's from the first data on which it goes wrong."""
    compiled, naive = evidence.compiled, evidence.naive
    equations = equations_in(compiled.typed)
    found = [
        *wrong_arithmetic(equations, naive.solution.numbers if naive.solution else {}),
        *_untried_claims(evidence),
    ]
    if not naive.solution:
        return found
    found += naive.solution.faults
    found += stray_decimals(compiled.decimals, naive.numbers)
    found += _passed_off_inputs(evidence)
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


def _passed_off_inputs(evidence: Evidence) -> Iterator[Fault]:
    """An input that the script changes could be meant as it was given or as it was left."""
    naive = evidence.naive
    changed = {name for run in (*naive.runs, *naive.varied) for name in run.changed_inputs}
    for slot in evidence.compiled.plan.slots if changed else []:
        for name in sorted(changed & _shown_whole(slot)):
            cause = f"naive.py changes the input {name}, so this would not show the data as given"
            fix = (
                f"Write given('{name}') for the data, or final('{name}') for what the script left."
            )
            yield Fault(slot.line, cause, fix)


def _shown_whole(slot: Slot) -> set[str]:
    """The names that a slot shows just as they are: alone, rounded, or as a column."""
    if slot.kind is SlotKind.FIGURE:
        columns = re.findall(r'"data": (\{[^{}]*\})', slot.source)
        return {name for text in columns for name in re.findall(r': "(\w+)"', text)}
    if slot.kind not in (SlotKind.TEXT, *IN_MATHS):
        return set()
    node = ast.parse(slot.source, mode="eval").body
    shown_parts = (
        node.args if isinstance(node, ast.Call) and source_of(node.func) in _SHOWING else [node]
    )
    texts = [
        p.value.rpartition(": ")[2].strip()
        for p in shown_parts
        if isinstance(p, ast.Constant) and isinstance(p.value, str) and p is not node
    ]
    return {*texts, *(part.id for part in shown_parts if isinstance(part, ast.Name))}

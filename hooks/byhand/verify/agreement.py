"""Whether the two scripts agree: on the lesson's data, on varied data and in practice."""

from collections.abc import Iterator
from dataclasses import replace

from byhand.model.folder import Script
from byhand.model.jobs import VARIED, Evidence, Run
from byhand.model.lesson import to_paste
from byhand.model.plan import SlotKind
from byhand.model.problem import Fault, Problem
from byhand.model.results import disagreement, is_cut_short, is_void, last_decimal, parse
from byhand.verify.equations import wrong_arithmetic
from byhand.verify.running import result_line

FEWEST_VARIED = VARIED // 2 + 1


def result_problems(evidence: Evidence) -> Iterator[Problem]:
    """The two RESULTs must be equal on the lesson's data."""
    lesson = evidence.lesson
    ours, theirs = evidence.naive.runs[0].answer.result, evidence.library.runs[0].answer.result
    if how := disagreement(ours, theirs):
        cause = f"the two scripts disagree\n{how}"
        fix = "Mend the script that is wrong, or match the library's convention."
        yield lesson.problem(Script.NAIVE, result_line(lesson, Script.NAIVE), cause, fix)


def compared_runs(evidence: Evidence) -> list[tuple[Run, Run]]:
    """Both runs on each varied data set that naive.py accepts, the smallest set first."""
    pairs = zip(evidence.naive.varied, evidence.library.varied, strict=False)
    kept = [
        (ours, theirs) for ours, theirs in pairs if not (ours.failure and ours.failure.declined)
    ]
    return sorted(kept, key=lambda pair: len(repr(pair[0].data)))


def varied_problems(evidence: Evidence) -> Iterator[Problem]:
    """The scripts must agree, and each `always` claim hold, on the data sets of `vary`."""
    lesson, naive = evidence.lesson, evidence.naive
    claims = [slot for slot in evidence.compiled.plan.slots if slot.kind is SlotKind.ALWAYS]
    if not lesson.front.vary:
        for slot in claims:
            cause = "a claim is said to hold always, but there is no other data to try it on"
            yield lesson.problem(
                "lesson.md", slot.line, cause, "Add vary:, or write here: for always:."
            )
        return
    line = lesson.front.lines["vary"]
    if naive.vary_failure:
        yield lesson.problem(
            "lesson.md", line, f"vary: {naive.vary_failure}", "Mend the expression."
        )
        return
    if [run.data for run in naive.varied] != [run.data for run in evidence.library.varied]:
        yield lesson.problem("lesson.md", line, "vary: is not reproducible", "Draw only from rng.")
        return
    pairs = compared_runs(evidence)
    yield from _varied_results(evidence, pairs)
    for slot in claims:
        for run in [ours for ours, _ in pairs if slot.source in ours.false_claims][:1]:
            cause = f"the claim {slot.source} is false for{to_paste(run.data)}"
            yield lesson.problem(
                "lesson.md", slot.line, cause, "Mend it, or write here: for always:."
            )


def _varied_results(evidence: Evidence, pairs: list[tuple[Run, Run]]) -> Iterator[Problem]:
    lesson, line = evidence.lesson, evidence.lesson.front.lines["vary"]
    pinned = evidence.naive.runs[0].answer.result
    slack = last_decimal([parse(pinned), *(parse(r.answer.result) for p in pairs for r in p)])
    if wrong := [(ours, how) for ours, theirs in pairs if (how := _differ(ours, theirs, slack))]:
        run, how = wrong[0]
        cause = f"the scripts disagree on {len(wrong)} of {len(pairs)} other data sets, such as"
        where = run.failure.line if run.failure else result_line(lesson, Script.NAIVE)
        fix = "Make naive.py right for this data, or have it raise ValueError."
        yield lesson.problem(Script.NAIVE, where, f"{cause}{to_paste(run.data)}\n{how}", fix)
    elif len(pairs) < FEWEST_VARIED:
        reasons = [f" (declined with {r.failure})" for r in evidence.naive.varied if r.failure]
        cause = f"only {len(pairs)} different data sets could be compared{''.join(reasons[:1])}"
        fix = f"Have vary: give {FEWEST_VARIED} or more that naive.py accepts."
        yield lesson.problem("lesson.md", line, cause, fix)
    elif all(ours.answer.result == pinned for ours, _ in pairs):
        fix = "Work RESULT out from the inputs, and vary the inputs that it depends on."
        yield lesson.problem("lesson.md", line, "RESULT is the same on every data set", fix)


def _differ(ours: Run, theirs: Run, slack: float) -> str:
    a, b = ours.answer, theirs.answer
    if a.failure or b.failure or is_void(a.result) or is_cut_short(a.result):
        return f"naive.py: {a}\nlibrary.py: {b}"
    return disagreement(a.result, b.result, slack=slack)


def practice_problems(evidence: Evidence, known: list[Problem]) -> list[Problem]:
    """Each practice problem must have one answer and sound prose. `known` is not said again."""
    lesson, found = evidence.lesson, []
    lines = {problem.line for problem in known if problem.path.endswith(".md")}
    made = zip(lesson.practices, evidence.naive.exercises, evidence.library.runs[1:], strict=False)
    for practice, exercise, run in made:
        if exercise.failure:
            how = f"naive.py: {exercise.failure}"
        elif run.failure:
            how = f"library.py: {run.failure}"
        else:
            how = disagreement(exercise.result, run.answer.result)
        if how:
            cause = f"the practice data does not give one answer\n{how}"
            found.append(Fault(practice.line, cause, "Mend the script, or choose other data."))
        faults = [*exercise.faults, *wrong_arithmetic(evidence.compiled.typed, exercise.numbers)]
        found += [
            replace(fault, message=f"{fault.message} (on the practice data)")
            for fault in faults
            if fault.line not in lines
        ]
        lines.update(fault.line for fault in found)
    return lesson.prose_problems(found)

"""Whether each script ran well, taken by itself."""

import itertools
from collections.abc import Iterator

from byhand.model.folder import Script
from byhand.model.jobs import Evidence, Role
from byhand.model.lesson import Lesson
from byhand.model.problem import Failure, Problem
from byhand.model.results import is_cut_short, is_void, result_lines


def result_line(lesson: Lesson, script: Script) -> int:
    """The line of a script that prints RESULT, or failing that its last."""
    lines = lesson.sources[script].rstrip().split("\n")
    return max((n for n, line in enumerate(lines, 1) if "RESULT" in line), default=len(lines))


def run_problems(evidence: Evidence, script: Script) -> Iterator[Problem]:
    """A script must end well on the lesson's data, and print one RESULT that says something."""
    lesson, outcome = evidence.lesson, evidence.outcomes[Role(script)]
    if failure := outcome.stopped or outcome.runs[0].failure:
        yield _crash(lesson, script, failure)
        return
    printed, line = result_lines(outcome.runs[0].output), result_line(lesson, script)
    if len(printed) != 1:
        cause = f"the script prints {len(printed) or 'no'} RESULT line{'s' * bool(printed)}"
        yield lesson.problem(script, line, cause, 'Print exactly one: print("RESULT:", answer).')
    elif is_cut_short(printed[0]):
        cause = f"RESULT runs past its line, so only {printed[0][:300]} would be compared"
        yield lesson.problem(script, line, cause, "Print it on one line: for NumPy, use .tolist().")
    elif is_void(printed[0]):
        cause = f"RESULT is {printed[0] or 'empty'}, so nothing was verified"
        yield lesson.problem(script, line, cause, "Print a real answer after RESULT:.")


def repeat_problems(evidence: Evidence) -> Iterator[Problem]:
    """Every run of naive.py on the lesson's data, traced or not, must print the same."""
    lesson, runs = evidence.lesson, evidence.naive.runs
    if failure := runs[-1].failure:
        yield _crash(lesson, Script.NAIVE, failure)
        return
    first, *others = (run.output.split("\n") for run in runs)
    pairs = (pair for other in others for pair in itertools.zip_longest(first, other))
    if differing := next((pair for pair in pairs if pair[0] != pair[1]), None):
        cause = "the output is not reproducible\none run: {}\nanother: {}".format(*differing)
        fix = "Seed any random numbers, and do not print the time."
        yield lesson.problem(Script.NAIVE, result_line(lesson, Script.NAIVE), cause, fix)


def deprecations(evidence: Evidence) -> Iterator[Problem]:
    """A warning for each deprecated call of a script's or a variant's."""
    lesson, fix = evidence.lesson, "Change the call before the library drops it."
    for role, outcome in evidence.outcomes.items():
        for fault in outcome.deprecations:
            file, line = role.script.value, fault.line
            if role.variant is not None:
                file, line = "lesson.md", lesson.variants[role.variant].line
            yield Problem.of(lesson.id, file, line, fault.message, fix, warning=True)


def _crash(lesson: Lesson, script: Script, failure: Failure) -> Problem:
    lines = dict(enumerate(lesson.sources[script].split("\n"), 1))
    code = f"\n{failure.line} | {lines[failure.line].strip()}" if failure.line in lines else ""
    within = f" (in {failure.within})" if failure.within else ""
    return lesson.problem(script, failure.line, f"{failure}{within}{code}", _cure(script, failure))


def _cure(script: Script, failure: Failure) -> str:
    if failure.exception == "EOFError":
        return "A lesson cannot ask for input(). Put the data in the script."
    if failure.message in ("No module named 'naive'", "No module named 'library'"):
        return "Neither script can import the other. Write the data in both."
    if failure.exception == "ModuleNotFoundError":
        return (
            "Use plain Python here." if script is Script.NAIVE else "Install it or mend its name."
        )
    return "Mend the script." if failure.exception else "Make sure that it ends, and keep it small."

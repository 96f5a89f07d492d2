"""Whether each script ran well, taken by itself."""

import ast
import itertools
import re
from collections.abc import Iterator

from byhand.engine.script.syntax import source_of
from byhand.model.evidence import Evidence
from byhand.model.folder import Script
from byhand.model.jobs import Purpose, Role
from byhand.model.lesson import Lesson
from byhand.model.problem import Failure, Problem
from byhand.model.results import is_cut_short, is_void, result_lines
from byhand.model.witness import RESULT

_CLOCK = re.compile(r"\d\d:\d\d:\d\d")  # a library's summary may hold the time of day


def line_naming(lesson: Lesson, script: Script, name: str = RESULT) -> int:
    """The last line of a script that holds this name, or failing that its last."""
    lines = lesson.sources[script].rstrip().split("\n")
    holds = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)").search
    return max((n for n, line in enumerate(lines, 1) if holds(line)), default=len(lines))


def run_problems(evidence: Evidence, script: Script) -> Iterator[Problem]:
    """A script must end well on the lesson's data, and print one RESULT that says something."""
    lesson, outcome = evidence.lesson, evidence.outcomes[Role(script)]
    for path in outcome.strayed[:1]:
        cause = f"the script reads {path}, outside lessons/, where readers would not have it"
        yield lesson.problem(
            script, line_naming(lesson, script, path.lstrip("./")), cause, "Move it under lessons/."
        )
        return
    if failure := outcome.stopped or outcome.runs[0].failure:
        yield crash(lesson, script, failure)
        return
    printed, line = result_lines(outcome.runs[0].output), line_naming(lesson, script)
    if len(printed) != 1:
        cause = f"the script prints {len(printed) or 'no'} RESULT line{'s' * bool(printed)}"
        yield lesson.problem(script, line, cause, 'Print exactly one: print("RESULT:", answer).')
    elif is_cut_short(printed[0]):
        cause = f"RESULT runs past its line, so only {printed[0][:300]} would be compared"
        yield lesson.problem(script, line, cause, "Print it on one line: for NumPy, use .tolist().")
    elif is_void(printed[0]):
        cause = f"RESULT is {printed[0] or 'empty'}, so nothing was verified"
        yield lesson.problem(script, line, cause, "Print a real answer after RESULT:.")


def repeat_problems(evidence: Evidence, script: Script) -> Iterator[Problem]:
    """Every run of a script on the lesson's data, traced or not, must print the same."""
    lesson, runs = evidence.lesson, evidence.outcomes[Role(script)].pinned
    if failure := next(filter(None, (run.failure for run in runs)), None):
        yield crash(lesson, script, failure)
        return
    again = evidence.outcomes.get(Role(script, None, Purpose.AGAIN))
    # Runs that differ from the first alone, unlike one in a new process, only met its settings.
    settled = again and again.runs and len({run.output for run in runs[1:]}) == 1
    others = again.runs if again and settled else runs[1:]
    first, *rest = (_CLOCK.sub("", run.output).split("\n") for run in (runs[0], *others))
    pairs = (pair for other in rest for pair in itertools.zip_longest(first, other))
    if differing := next((pair for pair in pairs if pair[0] != pair[1]), None):
        cause = "the output is not reproducible\none run: {}\nanother: {}".format(*differing)
        fix = "Seed any random numbers, and do not print the time."
        yield lesson.problem(script, _printing_line(lesson, script, differing[0] or ""), cause, fix)


def _printing_line(lesson: Lesson, script: Script, printed: str) -> int:
    """The `print` whose words start a line of output or, failing that, the first with no words."""
    calls = [
        n
        for n in ast.walk(lesson.trees[script])
        if isinstance(n, ast.Call) and source_of(n.func) == "print"
    ]
    starts = {
        call.lineno: next(
            (
                str(n.value)
                for n in ast.walk(call)
                if isinstance(n, ast.Constant) and isinstance(n.value, str)
            ),
            "",
        )
        for call in sorted(calls, key=lambda call: call.lineno)
    }
    fitting = [line for line, start in starts.items() if printed.startswith(start)]
    return max(fitting, key=lambda line: len(starts[line]), default=1)


def deprecations(evidence: Evidence) -> Iterator[Problem]:
    """A warning for each deprecated call of a script's or a variant's."""
    lesson, fix = evidence.lesson, "Change the call before the library drops it."
    for role, outcome in evidence.outcomes.items():
        for fault in outcome.deprecations if role.purpose is Purpose.MAIN else []:
            file, line = role.script.value, fault.line
            if role.variant is not None:
                file, line = "lesson.md", lesson.variants[role.variant].line
            yield Problem.of(lesson.id, file, line, fault.message, fix, warning=True)


def crash(lesson: Lesson, script: Script, failure: Failure) -> Problem:
    """The problem of a run that did not end well."""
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

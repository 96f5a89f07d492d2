"""Whether the two scripts agree: on the lesson's data, on varied data and in practice."""

import ast
import itertools
import textwrap
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from byhand.engine.script.syntax import bound_names
from byhand.model.evidence import Evidence
from byhand.model.folder import Script
from byhand.model.jobs import VARIED, Run
from byhand.model.lesson import BlockKind, Lesson, to_paste
from byhand.model.problem import Problem, nearest
from byhand.model.results import disagreement, is_cut_short, is_void
from byhand.model.witness import RESULT, differences_in, standard_for
from byhand.verify.running import line_naming

FEWEST_VARIED = VARIED // 2 + 1
_MEND = "Mend whichever is wrong, or match the library's convention."
_APPROXIMATE = (
    "If the library is another approximation, set tolerance:. "
    "If the true value is 0, set negligible: to a size above both."
)
type Pair = tuple[Run, Run]  # of naive.py and library.py, on one data set


class Clash(NamedTuple):
    """How two runs on one data set differ, and where to look."""

    file: str
    line: int
    how: str
    name: str = ""  # of the answer whose numbers differ


def clashes(lesson: Lesson, ours: Run, theirs: Run) -> Iterator[Clash]:
    """Each way in which two runs fail to give one answer."""
    for script, run in zip(Script, (ours, theirs), strict=True):
        if run.failure or is_void(run.answer.result) or is_cut_short(run.answer.result):
            line = run.failure.line if run.failure else line_naming(lesson, script)
            yield Clash(script, line, f"naive.py: {ours.answer}\nlibrary.py: {theirs.answer}")
            return
        for name in (name for name in _compared(lesson, ours) if name not in run.witnessed):
            if not run.faults:  # or a `let` block failed before it was set
                yield Clash(script, 1, f"{script} does not set {name}")
    standard = standard_for(ours.witnessed, ours.size, lesson.allowance)
    for name, how in differences_in(ours.witnessed, theirs.witnessed, standard):
        if name == RESULT or not (line := _line_of_let(lesson, name)):
            yield Clash(Script.NAIVE, _line_setting(lesson, name), how, name)
        else:
            yield Clash("lesson.md", line, how.replace("in naive.py", "in lesson.md"), name)


def _compared(lesson: Lesson, ours: Run) -> list[str]:
    """What both scripts must set. A run need not give every answer."""
    answers = lesson.front.answers
    return [
        n for n in lesson.front.compare if n not in answers or ours.witnessed.get(n) is not None
    ]


def _line_of_let(lesson: Lesson, name: str) -> int:
    """Where a `let` block last sets a name, or 0."""
    lines = (
        block.line + statement.lineno - 1
        for block in lesson.blocks(BlockKind.LET)
        for statement in ast.parse(textwrap.dedent(block.text)).body
        if name in bound_names(statement)
    )
    return max(lines, default=0)


def _line_setting(lesson: Lesson, name: str) -> int:
    stores = [
        n
        for n in ast.walk(lesson.trees[Script.NAIVE])
        if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
    ]
    return max(
        (n.lineno for n in stores if n.id == name), default=line_naming(lesson, Script.NAIVE)
    )


def result_problems(evidence: Evidence) -> Iterator[Problem]:
    """On the lesson's data the printed RESULTs must be equal, and all the numbers agree."""
    lesson, ours, theirs = evidence.lesson, evidence.naive.runs[0], evidence.library.runs[0]
    found = list(clashes(lesson, ours, theirs))
    hints = all(clash.name != RESULT for clash in found)
    if printed := disagreement(ours.answer.result, theirs.answer.result, hints=hints):
        cause = f"the two scripts disagree\n{printed}"
        yield lesson.problem(Script.NAIVE, line_naming(lesson, Script.NAIVE), cause, _MEND)
    for name in _compared(lesson, ours):
        for script, run in zip(Script, (ours, theirs), strict=True):
            if name not in run.witnessed and not run.faults:
                cause, line = (
                    f"{'answers' if name in lesson.front.answers else 'compare'}: "
                    f"{script} does not set {name}",
                    lesson.front.lines["answers" if name in lesson.front.answers else "compare"],
                )
                fix = nearest(name, bound_names(lesson.trees[script])) or "Set it at the top level."
                yield lesson.problem("lesson.md", line, cause, fix)
    for clash in found:
        if clash.name and not (printed and clash.name == RESULT):
            cause = f"the two scripts disagree, before rounding\n{clash.how}"
            yield lesson.problem(clash.file, clash.line, cause, f"{_MEND} {_APPROXIMATE}")


def compared_runs(evidence: Evidence) -> list[Pair]:
    """Both runs on each varied data set that naive.py accepts."""
    pairs = zip(evidence.naive.varied, evidence.library.varied, strict=False)
    return [(ours, theirs) for ours, theirs in pairs if not ours.declined]


def clash_problems(lesson: Lesson, pairs: list[Pair]) -> Iterator[Problem]:
    """One problem for each line at which runs on other data clash, with the smallest such data."""
    found: dict[tuple[str, int], list[tuple[Run, Clash]]] = {}
    for ours, theirs in pairs:
        for clash in itertools.islice(clashes(lesson, ours, theirs), 1):
            found.setdefault((clash.file, clash.line), []).append((ours, clash))
    for (file, line), cases in found.items():
        run, clash = min(cases, key=lambda case: len(repr(case[0].data)))
        kinds = ", ".join(dict.fromkeys(one.made_by or "drawn" for one, _ in cases))
        made = f" ({kinds})" if kinds != "drawn" else ""
        cause = (
            f"the scripts disagree on {len(cases)} of {len(pairs)} other data sets{made}, such as"
        )
        fix = "Make both right for this data, or have naive.py raise its own ValueError."
        fix += f" {_APPROXIMATE}" * bool(clash.name)
        yield lesson.problem(file, line, f"{cause}{to_paste(run.data)}\n{clash.how}", fix)


def varied_problems(evidence: Evidence) -> Iterator[Problem]:
    """The scripts must agree on enough data sets of `vary`, and those must test something."""
    lesson, naive = evidence.lesson, evidence.naive
    pairs = compared_runs(evidence)
    if not lesson.front.vary:
        yield from clash_problems(lesson, pairs)  # on its options' values
        return
    line = lesson.forms[0].line if evidence.compiled.plan.form else lesson.front.lines["vary"]
    problem = partial(lesson.problem, "lesson.md", line)
    if naive.vary_failure:
        yield problem(f"vary: {naive.vary_failure}", "Mend the expression.")
    elif [run.data for run in naive.varied] != [run.data for run in evidence.library.varied]:
        yield problem("vary: is not reproducible", "Draw only from rng.")
    elif wrong := list(clash_problems(lesson, pairs)):
        yield from wrong
    elif len(pairs) < FEWEST_VARIED:
        reasons = [f" (declined with {run.failure})" for run in naive.varied if run.failure]
        cause = f"only {len(pairs)} different data sets could be compared{''.join(reasons[:1])}"
        yield problem(cause, f"Have vary: give {FEWEST_VARIED} or more that naive.py accepts.")
    elif len({repr(run.witnessed[RESULT]) for run in (naive.runs[0], *(p[0] for p in pairs))}) == 1:
        fix = "Work RESULT out from the inputs, and vary the inputs that it depends on."
        yield problem("RESULT is the same on every data set", fix)


def practice_problems(evidence: Evidence) -> Iterator[Problem]:
    """Each practice problem must have one answer."""
    lesson = evidence.lesson
    for practice, exercise in zip(lesson.practices, evidence.naive.exercises, strict=False):
        ours, theirs = evidence.naive.run_on(practice.data), evidence.library.run_on(practice.data)
        hows = [clash.how for clash in clashes(lesson, ours, theirs)]
        for how in hows[:1] or [
            f"naive.py: {failure}" for failure in [exercise.failure] if failure
        ]:
            cause = f"the practice data does not give one answer\n{how}"
            yield lesson.problem(
                "lesson.md", practice.line, cause, "Mend the script, or choose other data."
            )

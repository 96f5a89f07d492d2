"""Judge each of a lesson's forms as a lesson of its own, and each option's values."""

import ast
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from byhand.model.evidence import Evidence
from byhand.model.folder import Script
from byhand.model.forms import admits
from byhand.model.jobs import Run
from byhand.model.lesson import Lesson
from byhand.model.problem import Problem


def in_every_form(
    evidence: Evidence, judge: Callable[[Evidence], Iterable[Problem]]
) -> list[Problem]:
    """What `judge` finds in the lesson and, if that is sound, in its other forms."""
    found = list(judge(evidence.in_form(0)))
    if all(problem.warning for problem in found):
        for position in range(1, len(evidence.lesson.forms)):
            cut = evidence.in_form(position)
            found += (_placed(problem, cut.lesson) for problem in judge(cut))
    return found


def _placed(problem: Problem, lesson: Lesson) -> Problem:
    """A form's scripts are in no file, so its problems point at lesson.md and quote them."""
    (form,) = lesson.forms
    where, line = f"in the form {form.name}", problem.line
    for script in (script for script in Script if problem.path.endswith(script)):
        code = lesson.sources[script].split("\n")[problem.line - 1 :][:1]
        where, line = f"{where}, {script} at `{''.join(code).strip()}`", form.line
    path = f"lessons/{lesson.id}/lesson.md"
    return replace(problem, path=path, line=line, message=f"{where}: {problem.message}")


def field_problems(lesson: Lesson, compared: list[Run]) -> Iterator[Problem]:
    """Each option's values must have met the library, and the fields must take the data."""
    form = lesson.forms[0]
    sets = [form.inputs | data for data in [{}, *(run.data for run in compared)]]
    for field in form.fields:
        for value in sorted(field.choices.keys() - {data[field.name] for data in sets}):
            cause = f"{field.name} = {value} was never compared with the library"
            fix = "Have vary: give data that naive.py accepts with it, and leave the option out."
            yield lesson.problem("lesson.md", form.line, cause, fix)
        texts = (data[field.name] for data in sets)
        for text in [text for text in texts if not admits(field, ast.literal_eval(text))][:1]:
            cause = f"the field {field.name} would refuse the lesson's own {text[:80]}"
            yield lesson.problem("lesson.md", form.line, cause, "Mend its bounds, or vary:.")

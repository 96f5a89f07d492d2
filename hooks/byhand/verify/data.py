"""Whether the two scripts had the same data, and whether readers can have it too."""

import ast
import re
from collections.abc import Iterator

from byhand.engine.script.inputs import leading_literals, top_literals
from byhand.model.evidence import Evidence
from byhand.model.folder import Script
from byhand.model.lesson import Lesson
from byhand.model.problem import Problem
from byhand.model.results import leaves


def shares_data(evidence: Evidence) -> bool:
    """Whether they have an input or a file in common, and no lists that may stand in for one."""
    lesson = evidence.lesson
    if any(text[0] in "[({" for text in lesson.inputs.values()):
        return True
    if all(_own_lists(lesson, script) for script in Script):
        return False
    return bool(lesson.inputs or evidence.naive.used & evidence.library.used)


def _own_lists(lesson: Lesson, script: Script) -> list[ast.expr]:
    found = top_literals(lesson.trees[script]).values()
    return [node for node in found if isinstance(node, ast.List | ast.Tuple) and node.elts]


def data_warnings(evidence: Evidence) -> Iterator[Problem]:
    """Tell the author if naive.py starts from data that library.py is not known to have."""
    lesson = evidence.lesson
    typed = leading_literals(lesson.trees[Script.NAIVE]).values()
    data = [node for node in typed if any(leaves(ast.literal_eval(node)))]
    if data and not shares_data(evidence):
        cause = "the scripts share no data, so their agreeing may be chance"
        fix = "Start both with the same names and values, such as x = [1, 2] or np.array([1, 2])."
        yield Problem.of(lesson.id, Script.NAIVE, data[0].lineno, cause, fix, warning=True)


def path_problems(evidence: Evidence, base: str) -> Iterator[Problem]:
    """Code is published as it is, so it must not name the folder `base` that the course is in."""
    lesson = evidence.lesson
    sources = {f"{lesson.id}/{script}": text for script, text in lesson.sources.items()}
    for path, text in (sources | evidence.naive.helpers | evidence.library.helpers).items():
        for line, code in enumerate(text.split("\n"), 1):
            if base.count("/") > 1 and f"{base}/" in re.sub(r"\\+", "/", code):
                cause = "this path is on your machine alone, and would be published"
                fix = 'Start it from the file: Path(__file__).parent / "data.csv".'
                yield Problem(f"lessons/{path}", line, cause, fix, lesson=lesson.id)

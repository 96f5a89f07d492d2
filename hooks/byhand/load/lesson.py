"""A lesson as its author wrote it, checked as far as can be without running it."""

import ast
import contextlib
import re
from collections.abc import Iterator

from byhand.engine.script.inputs import leading_literals
from byhand.load.blocks import check_let, not_an_input, parse_python, read_practice, read_variant
from byhand.load.outline import read_outline
from byhand.model.folder import Folder, Script
from byhand.model.lesson import BlockKind, Data, Lesson
from byhand.model.problem import Problem, Refused, nearest


def load(folder: Folder) -> Lesson:
    """The lesson in a folder. Raises Refused with all that stops it from being run."""
    problems: list[Problem] = []
    sources, trees = {}, {}
    with _collecting(problems):
        front, sections = read_outline(folder)
    for script in Script:
        with _collecting(problems):
            sources[script] = folder.text(script)
            trees[script] = parse_python(folder, script, sources[script])
    if problems:
        raise Refused(problems)
    lesson = Lesson(folder, front, sections, sources, trees, _inputs(folder, trees, problems))
    problems += _setting_problems(lesson)
    for block in lesson.blocks(*BlockKind):
        with _collecting(problems):
            if block.kind is BlockKind.PRACTICE:
                lesson.practices.append(read_practice(lesson, block))
            elif block.kind is BlockKind.LET:
                check_let(lesson, block)
            elif block.kind in (BlockKind.CONVENTION, BlockKind.MISTAKE):
                lesson.variants.append(read_variant(lesson, block))
    if problems:
        raise Refused(problems)
    return lesson


@contextlib.contextmanager
def _collecting(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        problems += refusal.problems


def _inputs(folder: Folder, trees: dict[Script, ast.Module], problems: list[Problem]) -> Data:
    naive, library = (leading_literals(trees[name]) for name in Script)
    inputs = {}
    for name in (name for name in naive if name in library):
        ours, theirs = ast.literal_eval(naive[name]), ast.literal_eval(library[name])
        inputs[name] = ast.unparse(naive[name])
        if ours != theirs:
            cause = (
                f"the scripts give the input {name} different values\n"
                f"naive.py:   {inputs[name][:200]}\nlibrary.py: {ast.unparse(library[name])[:200]}"
            )
            fix = "Give both scripts the same data."
            problems.append(folder.problem("library.py", library[name].lineno, cause, fix))
    return inputs


def _setting_problems(lesson: Lesson) -> Iterator[Problem]:
    front, lines = lesson.front, lesson.front.lines
    for key, keyed in (("vary", front.vary), ("labels", front.labels)):
        for name in keyed:
            if name not in lesson.inputs and not name.startswith("_"):
                yield not_an_input(lesson, name, lines[key])
    blocks = [block.text for block in lesson.blocks(*BlockKind)]
    helpers = [
        lesson.folder.text(name) for name in lesson.folder.data_files if name.endswith(".py")
    ]
    known = set(re.findall(r"\w+", "\n".join([*lesson.sources.values(), *blocks, *helpers])))
    wanted = {
        "calls": [call.rpartition(".")[2] for call in front.calls],
        "symbols": re.findall(r"\w+", " ".join(front.symbols)),
    }
    for key, names in wanted.items():
        for name in (name for name in names if name not in known):
            cause, fix = f"{key}: the lesson never uses {name}", nearest(name, sorted(known))
            yield lesson.problem("lesson.md", lines[key], cause, fix or "Remove it.")

"""A lesson as its author wrote it, checked as far as can be without running it."""

import contextlib
import re
from collections.abc import Iterable, Iterator

from byhand.load.blocks import check_let, not_an_input, parse_python, read_practice, read_variant
from byhand.load.forms import read_forms
from byhand.load.outline import honesty_problems, read_outline
from byhand.load.shared_inputs import shared_inputs
from byhand.model.folder import Folder, Script
from byhand.model.lesson import Block, BlockKind, Lesson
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
    lesson = Lesson(folder, front, sections, sources, trees, shared_inputs(folder, trees, problems))
    problems += (
        not_an_input(lesson, name, front.lines["vary"]) for name in _strangers(lesson, front.vary)
    )
    lesson.problems += (*honesty_problems(lesson), *_setting_problems(lesson))
    for section in sections:
        # A broken block is left out, so that all the rest can still be checked.
        section.blocks = [block for block in section.blocks if _read(lesson, block, problems)]
    front.compare += [one for one in front.answers if one not in (*front.compare, *lesson.inputs)]
    if not problems:
        with _collecting(problems):
            lesson.forms = read_forms(lesson)
    if problems:
        raise Refused(problems + lesson.problems)
    return lesson


def _read(lesson: Lesson, block: Block, fatal: list[Problem]) -> bool:
    """Take in one block, and say whether it is sound. The prose may rest on any `let`."""
    with _collecting(fatal if block.kind is BlockKind.LET else lesson.problems):
        if block.kind is BlockKind.PRACTICE:
            lesson.practices.append(read_practice(lesson, block))
        elif block.kind is BlockKind.LET:
            check_let(lesson, block)
        elif block.kind in (BlockKind.CONVENTION, BlockKind.MISTAKE):
            lesson.variants.append(read_variant(lesson, block))
        return True
    return False


def _strangers(lesson: Lesson, names: Iterable[str]) -> list[str]:
    return [name for name in names if name not in lesson.inputs and not name.startswith("_")]


@contextlib.contextmanager
def _collecting(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        problems += refusal.problems


def _setting_problems(lesson: Lesson) -> Iterator[Problem]:
    front, lines = lesson.front, lesson.front.lines
    for setting in ("labels", "fields"):
        for name in _strangers(lesson, getattr(front, setting)):
            yield not_an_input(lesson, name, lines[setting])
    for path in (
        p for p in front.choose if p.count(">") > 2 or not all(map(str.strip, p.split(">")))
    ):
        cause, fix = f"choose: {path} is not a path", "Write up to three answers, parted by >."
        yield lesson.problem("lesson.md", lines["choose"], cause, fix)
    for name in (name for name in front.answers if not name.isidentifier()):
        fix = "Give it a variable in both scripts, so that the library can confirm it."
        yield lesson.problem("lesson.md", lines["answers"], f"answers: {name} is not a name", fix)
    for name in front.compare:
        if name in lesson.inputs or not name.isidentifier():
            cause = f"compare: {name} is {'an input' if name in lesson.inputs else 'not a name'}"
            yield lesson.problem(
                "lesson.md", lines["compare"], cause, "List variables that both scripts work out."
            )
    blocks = [block.text for block in lesson.blocks(*BlockKind)]
    helpers = [
        content.decode(errors="replace")
        for name, content in lesson.folder.data_files.items()
        if name.endswith(".py")
    ]
    forms = str(front.forms).replace("\\n", " ")
    known = set(re.findall(r"\w+", "\n".join([*lesson.sources.values(), *blocks, *helpers, forms])))
    wanted = {
        "calls": [call.rpartition(".")[2] for call in front.calls],
        "answers": [name for name in front.answers if name.isidentifier()],
        "symbols": re.findall(r"\w+", " ".join(front.symbols)),
    }
    for key, names in wanted.items():
        for name in (name for name in names if name not in known):
            cause, fix = f"{key}: the lesson never uses {name}", nearest(name, sorted(known))
            yield lesson.problem("lesson.md", lines[key], cause, fix or "Remove it.")

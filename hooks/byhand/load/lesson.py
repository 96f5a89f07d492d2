"""A lesson as its author wrote it, checked as far as can be without running it."""

import ast
import re
import textwrap
from collections.abc import Iterator

from byhand.engine.script.inputs import leading_literals
from byhand.engine.script.syntax import bound_names, is_literal
from byhand.load.outline import read_outline
from byhand.model.lesson import SCRIPTS, Block, Folder, Lesson, normal
from byhand.model.plan import Data, Practice, Variant
from byhand.model.problem import Problem, Refused, nearest


def load(folder: Folder) -> Lesson:
    problems: list[Problem] = []
    sources, trees, outline = {}, {}, None
    for name in ("lesson.md", *SCRIPTS):
        try:
            if name == "lesson.md":
                outline = read_outline(folder)
            else:
                sources[name] = folder.text(name)
                trees[name] = _parse(folder, name, sources[name])
        except Refused as refusal:
            problems += refusal.problems
    if problems or outline is None:
        raise Refused(problems)
    outline.settings["needs"] = [normal(name) for name in outline.settings["needs"]]
    lesson = Lesson(folder, outline, sources, trees, _inputs(folder, trees, problems), [], [])
    problems += _setting_problems(lesson)
    for block in lesson.blocks("convention", "mistake", "practice", "let"):
        try:
            if block.kind == "practice":
                lesson.practices.append(_practice(lesson, block))
            elif block.kind == "let":
                _check_let(lesson, block)
            else:
                lesson.variants.append(_variant(lesson, block))
        except Refused as refusal:
            problems += refusal.problems
    if problems:
        raise Refused(problems)
    return lesson


def _parse(folder: Folder, name: str, source: str, offset: int = 0) -> ast.Module:
    try:
        return ast.parse(source, name)
    except (SyntaxError, ValueError) as error:
        line = (getattr(error, "lineno", 1) or 1) + offset
        cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise folder.refuse(name, line, cause, "Mend the Python on this line.") from None


def _inputs(folder: Folder, trees: dict[str, ast.Module], problems: list[Problem]) -> Data:
    naive, library = (leading_literals(trees[name]) for name in SCRIPTS)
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


def _not_an_input(lesson: Lesson, name: str, line: int) -> Problem:
    """Blame the script that sets this name in the wrong way or, if none does, lesson.md."""
    for script, tree in lesson.trees.items():
        setting = next((s for s in tree.body if name in bound_names(s)), None)
        if setting and name not in leading_literals(tree):
            cause = (
                f"lesson.md takes {name} for an input, but it is not one of the opening literals"
            )
            fix = f"Write {name} out, with no arithmetic or calls, above all the other assignments."
            return lesson.folder.problem(script, setting.lineno, cause, fix)
    fix = nearest(name, lesson.inputs) or "Give it a literal value at the top of both scripts."
    return lesson.folder.problem("lesson.md", line, f"{name} is not an input of both scripts", fix)


def _setting_problems(lesson: Lesson) -> Iterator[Problem]:
    settings, lines = lesson.outline.settings, lesson.outline.lines
    for key in ("vary", "labels"):
        for name in settings[key]:
            if name not in lesson.inputs and not name.startswith("_"):
                yield _not_an_input(lesson, name, lines[key])
    blocks = [block.text for section in lesson.outline.sections for block in section.blocks]
    helpers = [
        lesson.folder.text(name) for name in lesson.folder.data_files if name.endswith(".py")
    ]
    known = set(re.findall(r"\w+", "\n".join([*lesson.sources.values(), *blocks, *helpers])))
    wanted = {
        "calls": [call.rpartition(".")[2] for call in settings["calls"]],
        "symbols": re.findall(r"\w+", " ".join(settings["symbols"])),
    }
    for key, names in wanted.items():
        for name in (name for name in names if name not in known):
            cause, fix = f"{key}: the lesson never uses {name}", nearest(name, sorted(known))
            yield lesson.folder.problem("lesson.md", lines[key], cause, fix or "Remove it.")


def _check_let(lesson: Lesson, block: Block) -> None:
    tree = _parse(lesson.folder, "lesson.md", textwrap.dedent(block.text), block.line - 1)
    taken = set(bound_names(lesson.trees["naive.py"]))
    for statement in tree.body:
        imports = isinstance(statement, ast.Import | ast.ImportFrom)
        for name in sorted(taken.intersection([] if imports else bound_names(statement))):
            cause = f"::: let sets {name}, which belongs to naive.py"
            line = block.line + statement.lineno - 1
            raise lesson.folder.refuse("lesson.md", line, cause, "Choose another name.")


def _header(lesson: Lesson, block: Block) -> tuple[Data, list[tuple[int, str]], str]:
    """A block's `with` data, its other opening lines, and the prose after the first blank line."""
    data, others = {}, []
    lines = list(block.lines)
    start = next((n for n, line in enumerate(lines) if line.strip()), len(lines))
    for offset in range(start, len(lines)):
        line, number = lines[offset].rstrip(), block.line + offset
        if not line:
            break
        lines[offset] = ""  # the prose keeps its line numbers
        if not (given := re.fullmatch(r"with\s+(\w+)\s*=\s*(.+)", line)):
            others.append((number, line))
            continue
        if given[1] not in lesson.inputs:
            raise Refused([_not_an_input(lesson, given[1], number)])
        statement = _parse(lesson.folder, "lesson.md", given[2], number - 1).body[0]
        if not (isinstance(statement, ast.Expr) and is_literal(statement.value)):
            cause = f"the value of {given[1]} is not a literal"
            raise lesson.folder.refuse("lesson.md", number, cause, "Write the values out.")
        data[given[1]] = ast.unparse(statement.value)
    return data, others, "\n".join(lines)


def _practice(lesson: Lesson, block: Block) -> Practice:
    data, lines, question = _header(lesson, block)
    asks = {}
    fix = "Write lines such as `with x = [1, 2]` and `ask slope: The slope`, then a blank line."
    for number, line in lines:
        if not (ask := re.fullmatch(r"ask\s+(.+?):\s+(.+)", line)):
            raise lesson.folder.refuse("lesson.md", number, "this line is not understood", fix)
        asks[ask[1]] = ask[2]
    if not (asks and data):
        cause = "a practice problem needs other data and something to ask"
        raise lesson.folder.refuse("lesson.md", block.line - 1, cause, fix)
    return Practice(data, asks, question, block.line - 1)


def _variant(lesson: Lesson, block: Block) -> Variant:
    def refuse(line: int, cause: str, fix: str) -> Refused:
        return lesson.folder.refuse("lesson.md", line, cause, fix)

    script, _, title = (part.strip() for part in block.title.partition(":"))
    if script not in SCRIPTS or not title:
        fix = f"Write ::: {block.kind} naive.py: Its title (or library.py)."
        raise refuse(block.line - 1, "the block needs naive.py or library.py, then a title", fix)
    data, lines, reason = _header(lesson, block)
    raises = ""
    edits: list[tuple[int, str, list[str]]] = []
    fix = "Write `- old code` and `+ new code` on lines of their own, then a blank line."
    for number, line in lines:
        if line.startswith("- "):
            edits.append((number, line[2:].strip(), []))
        elif line.startswith("+") and edits:
            edits[-1][2].append(line[2:])
        elif line.startswith("raises "):
            raises = line[7:].strip()
        else:
            raise refuse(number, "this line is not understood", fix)
    if not edits:
        raise refuse(block.line - 1, f"“{title}” changes nothing", fix)
    source = lesson.sources[script]
    for number, old, new in edits:
        if old not in source:
            cause = f"“{title}” no longer applies: {script} does not hold `{old}`"
            raise refuse(number, cause, "Copy the code to replace from the script.")
        source = "\n".join(_edited(line, old, new) for line in source.split("\n"))
    try:
        literals = leading_literals(ast.parse(source))
    except SyntaxError as error:
        raise refuse(edits[0][0], f"“{title}” breaks the syntax: {error.msg}", fix) from None
    if any(ast.unparse(literals.get(k, ast.Constant(...))) != v for k, v in lesson.inputs.items()):
        fix = "Use `with name = value` for other data, or assign again below the inputs."
        raise refuse(edits[0][0], f"“{title}” edits an input", fix)
    return Variant(block.kind, title, script, source, block.line - 1, raises, data, reason)


def _edited(line: str, old: str, new: list[str]) -> str:
    indent = line[: len(line) - len(line.lstrip())]
    return line.replace(old, f"\n{indent}".join(new))

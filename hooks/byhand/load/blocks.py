"""Read the `:::` blocks of lesson.md that hold code or data."""

import ast
import re
import textwrap
from collections.abc import Iterator

from byhand.engine.script.inputs import leading_literals, top_literals
from byhand.engine.script.syntax import bound_names, is_literal
from byhand.model.folder import Folder, Script
from byhand.model.lesson import Block, Data, Lesson, Practice, Variant
from byhand.model.problem import Problem, Refused, nearest


def parse_python(folder: Folder, name: str, source: str, offset: int = 0) -> ast.Module:
    """The tree of some Python that starts `offset` lines into the file `name`."""
    try:
        tree = ast.parse(source, name)
    except (SyntaxError, ValueError) as error:
        line = (getattr(error, "lineno", 1) or 1) + offset
        cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise folder.refuse(name, line, cause, "Mend the Python on this line.") from None
    for node, what in _too_new(tree) if name != Script.LIBRARY else ():
        cause = f"readers' browsers run Python 3.14, which has no {what}"
        raise folder.refuse(name, node.lineno + offset, cause, "Write it without.")
    return tree


def _too_new(tree: ast.Module) -> Iterator[tuple[ast.stmt | ast.expr, str]]:
    """Python 3.15's own syntax, which the parser's `feature_version` lets through."""
    for node in ast.walk(tree):
        match node:
            case ast.Import(is_lazy=1) | ast.ImportFrom(is_lazy=1):
                yield node, "lazy import"
            case (
                ast.ListComp(ast.Starred())
                | ast.SetComp(ast.Starred())
                | ast.GeneratorExp(ast.Starred())
                | ast.DictComp(value=None)
            ):
                yield node, "unpacking in a comprehension"


def not_an_input(lesson: Lesson, name: str, line: int) -> Problem:
    """Blame the script that sets this name in the wrong way or, if none does, lesson.md."""
    for script, tree in lesson.trees.items():
        setting = next((s for s in tree.body if name in bound_names(s)), None)
        if setting and name not in leading_literals(tree):
            cause = (
                f"lesson.md takes {name} for an input, but it is not one of the opening literals"
            )
            fix = f"Write {name} out, with no arithmetic or calls, above all the other assignments."
            return lesson.problem(script, setting.lineno, cause, fix)
    fix = nearest(name, lesson.inputs) or "Give it a literal value at the top of both scripts."
    return lesson.problem("lesson.md", line, f"{name} is not an input of both scripts", fix)


def check_let(lesson: Lesson, block: Block) -> None:
    """Refuse a `let` block that is not Python, or that sets a variable of the script's."""
    tree = parse_python(lesson.folder, "lesson.md", textwrap.dedent(block.text), block.line - 1)
    taken = set(bound_names(lesson.trees[Script.NAIVE]))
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
            raise Refused([not_an_input(lesson, given[1], number)])
        statement = parse_python(lesson.folder, "lesson.md", given[2], number - 1).body[0]
        if not (isinstance(statement, ast.Expr) and is_literal(statement.value)):
            cause = f"the value of {given[1]} is not a literal"
            raise lesson.folder.refuse("lesson.md", number, cause, "Write the values out.")
        data[given[1]] = ast.unparse(statement.value)
    return data, others, "\n".join(lines)


def read_practice(lesson: Lesson, block: Block) -> Practice:
    """The problem that a `practice` block sets."""
    data, lines, question = _header(lesson, block)
    asks, places = {}, {}
    fix = "Write lines such as `with x = [1, 2]` and `ask slope: The slope`, then a blank line."
    for number, line in lines:
        if not (ask := re.fullmatch(r"ask\s+(.+?):\s+(.+)", line)):
            raise lesson.folder.refuse("lesson.md", number, "this line is not understood", fix)
        asks[ask[1]], places[ask[1]] = ask[2], number
    if not (asks and data):
        cause = "a practice problem needs other data and something to ask"
        raise lesson.folder.refuse("lesson.md", block.line - 1, cause, fix)
    return Practice(data, asks, question, block.line - 1, places)


def read_variant(lesson: Lesson, block: Block) -> Variant:
    """The script as a `convention` or `mistake` block changes it."""

    def refuse(line: int, cause: str, fix: str) -> Refused:
        return lesson.folder.refuse("lesson.md", line, cause, fix)

    name, _, title = (part.strip() for part in block.title.partition(":"))
    if name not in list(Script) or not title:
        fix = f"Write ::: {block.kind} naive.py: Its title (or library.py)."
        raise refuse(block.line - 1, "the block needs naive.py or library.py, then a title", fix)
    script = Script(name)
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
        literals = top_literals(ast.parse(source))
    except SyntaxError as error:
        raise refuse(edits[0][0], f"“{title}” breaks the syntax: {error.msg}", fix) from None
    if any(ast.unparse(literals.get(k, ast.Constant(...))) != v for k, v in lesson.inputs.items()):
        fix = "Use `with name = value` for other data, or assign again below the inputs."
        raise refuse(edits[0][0], f"“{title}” edits an input", fix)
    return Variant(block.kind, title, script, source, block.line - 1, raises, data, reason)


def _edited(line: str, old: str, new: list[str]) -> str:
    indent = line[: len(line) - len(line.lstrip())]
    return line.replace(old, f"\n{indent}".join(new))

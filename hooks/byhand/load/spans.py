"""Take values, maths and claims out of prose before Markdown can misread what is inside them."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from markdown.preprocessors import Preprocessor
from markdown.util import ETX, STX

from byhand.engine.explain.arguments import split_label
from byhand.engine.explain.scope import INLINE_MATHS
from byhand.engine.script.syntax import bound_names, source_of
from byhand.load import typos
from byhand.load.drafts import Draft
from byhand.load.fences import outside_fences
from byhand.load.maths import BadLatex, formula
from byhand.load.typos import Typo
from byhand.model.compiled import HOLE, Compiled, Typed, hole
from byhand.model.folder import Script
from byhand.model.lesson import Lesson
from byhand.model.plan import CONDITIONS, IN_MATHS, Slot, SlotKind

SLOT = r"\{\{[ \xa0](?P<slot>(?:(?!\n\n|\{\{ ).)+?)[ \xa0]\}\}"
_SPANS = re.compile(
    r"(?P<code><!--.*?-->|(?<!\\)(?P<ticks>`+)(?:(?!\n\n).)+?(?<!`)(?P=ticks)(?!`))"
    rf"|{SLOT}|\\\((?P<inline>.+?)\\\)|\\\[(?P<display>.+?)\\\]|\$\$(?P<dollars>.+?)\$\$"
    r"|\]\{(?P<claim>here|always|if):\s*(?P<condition>(?:[^{}]|\{[^{}]*\})+)\}",
    re.DOTALL,
)
_SENTENCE = re.compile(rf"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]{STX}claim(\d+){ETX}")
_RELATION = re.compile(r"(=|,|;|<|>|\\\\|\\(?:q?quad|approx|[lg]eq?|neq?|text|Rightarrow)\b)")
_AFTER_A_SIGN = re.compile(rf"(?:[-+−×·/\d){ETX}]|\\(?:times|cdot|pm|div))(?:\s|\\[,;])*$")
_BEFORE_A_POWER_OR_FACTOR = re.compile(r"\s*(?:[\^!a-zA-Z]|\\(?:ln|log|exp|sin|cos|tan|sqrt|pi)\b)")
_AFTER_A_DIGIT = re.compile(rf"(?:(?<![_^\d])\d+|{ETX})\s*$")
_AFTER_A_SLASH = re.compile(r"(?:[/÷]|\\div)(?:\s|\\[,;])*$")
_DIVIDES_OR_RAISES = re.compile(r"(?:[\d)}] ?/|[÷^√]) ?$")
_POWER = re.compile(r"[²³⁴⁻]| ?\^")
_LABELLING = ("steps", "table", "passes")
FORMULA = re.compile(rf"{STX}maths(\d+){ETX}")
CLAIM = re.compile(rf"{STX}claim(\d+){ETX}(.*?){STX}end{ETX}", re.DOTALL)


def line_of(part: str, text: str, first: int) -> int:
    """The line on which `part` first stands, in a text that starts on line `first`."""
    return first + text.count("\n", 0, max(0, text.find(part)))


class Spans(Preprocessor):
    """Swaps each span for a placeholder, and adds its slot to the lesson's plan."""

    def __init__(self, lesson: Lesson, compiled: Compiled) -> None:
        super().__init__()
        self.lesson, self.compiled, self.plan = lesson, compiled, compiled.plan
        self.names = bound_names(lesson.trees[Script.NAIVE])
        self.formulas: list[Draft] = []
        self.line = 1  # of the text in hand

    def fault(self, line: int, message: str, fix: str) -> None:
        """Note a problem of lesson.md."""
        self.compiled.problems.append(self.lesson.problem("lesson.md", line, message, fix))

    def add(self, slot: Slot) -> int:
        """Put a slot in the plan, and give its index."""
        self.plan.slots.append(slot)
        return len(self.plan.slots) - 1

    def run(self, lines: list[str]) -> list[str]:
        """The lines with their spans swapped, except in fenced code."""
        done: list[str] = []
        number = self.line
        for is_prose, run in groupby(outside_fences(lines), key=lambda row: row[1]):
            rows = [row for row, _ in run]
            done += self._swapped("\n".join(rows), number).split("\n") if is_prose else rows
            number += len(rows)
        return done

    def _swapped(self, text: str, line: int) -> str:
        def placeholder(match: re.Match[str]) -> str:
            number = line + text.count("\n", 0, match.start())
            if match["code"]:
                return "" if match[0].startswith("<!--") else match[0]
            if match["slot"]:
                index = self.slot(SlotKind.TEXT, match["slot"], number)
                self.plan.slots[index].tight = bool(
                    _DIVIDES_OR_RAISES.search(text[: match.start()][-4:])
                    or _POWER.match(text, match.end())
                )
                return hole(index)
            if match["claim"]:
                index = self.slot(SlotKind(match["claim"]), match["condition"], number)
                return f"]{STX}claim{index}{ETX}"
            latex = match["inline"] or match["display"] or match["dollars"]
            self.formulas.append(self._maths(latex, number, display=not match["inline"]))
            return f"{STX}maths{len(self.formulas) - 1}{ETX}"

        def blank(match: re.Match[str]) -> str:
            latex = match["inline"] or match["display"] or match["dollars"]
            kept = f"⟦{latex}⟧" if latex else match[0] if match["slot"] else "§"
            kept = re.sub(SLOT, lambda _: hole(next(values)), kept, flags=re.DOTALL)
            return kept + "\n" * (match[0].count("\n") - kept.count("\n"))

        start = len(self.plan.slots)
        swaps = {match.start(): placeholder(match) for match in _SPANS.finditer(text)}
        swapped = _SPANS.sub(lambda match: swaps[match.start()], text)
        marked = _SENTENCE.sub(rf"{STX}claim\2{ETX}\1{STX}end{ETX}", swapped)
        # The same with every line in its place, so that a typo is not found in a sound span.
        lined = _SPANS.sub(
            lambda m: ("" if m["code"] else swaps[m.start()]) + "\n" * m[0].count("\n"), text
        )
        added = enumerate(self.plan.slots[start:], start)
        values = (n for n, slot in added if slot.kind in (SlotKind.TEXT, *IN_MATHS))
        self.compiled.typed.append(Typed(line, _SPANS.sub(blank, text)))
        self._typos(typos.in_prose(re.sub(r"`[^`]*`", "", marked), self.names), lined, line)
        for index in re.findall(rf"\]{STX}claim(\d+){ETX}", marked):
            fix = "Write [sentence]{here: condition}."
            self.fault(self.plan.slots[int(index)].line, "this claim has no opening bracket", fix)
        return marked

    def _typos(self, found: Iterable[Typo], text: str, line: int) -> None:
        for typo in found:
            self.fault(line_of(typo.text, text, line), typo.cause, typo.fix)

    def slot(self, kind: SlotKind, source: str, line: int) -> int:
        """Put a slot for one of the author's expressions in the plan, and give its index."""
        # Backslashes in a slot's strings are LaTeX, as they are in the prose around it.
        for latex in INLINE_MATHS.findall(source):
            self.plan.maths[latex] = self._formula(latex, latex, line).passage()
        source = re.sub(r"\s*\n\s*", " ", source.strip()).replace("\\", "\\\\")
        try:
            tree = ast.parse(source, mode="eval")
        except SyntaxError as error:
            fix = "Write rounded(value, 2)." if re.search(r":\S*f$", source) else "Mend its syntax."
            self.fault(line, f"{source} is not a Python expression: {error.msg}", fix)
            return self.add(Slot(kind, "True", line))  # so that it is reported only once
        for words, is_label in _words_in(tree) if kind is SlotKind.TEXT else []:
            self.compiled.typed.append(typed := Typed(line, INLINE_MATHS.sub(r"⟦\1⟧", words)))
            self.compiled.decimals += [typed] * is_label
        if kind in CONDITIONS and isinstance(tree.body, ast.Tuple):
            cause = f"the comma makes {source} a tuple, which always counts as true"
            self.fault(line, cause, "Use a point for decimals, and `and` between conditions.")
        return self.add(Slot(kind, source, line))

    def _maths(self, latex: str, line: int, *, display: bool) -> Draft:
        marked, position = "", 0
        for match in re.finditer(SLOT, latex, re.DOTALL):
            marked += latex[position : match.start()]
            position = match.end()
            if _AFTER_A_DIGIT.search(marked):
                kind = SlotKind.FACTOR
            elif _BEFORE_A_POWER_OR_FACTOR.match(latex, position) or _AFTER_A_SLASH.search(marked):
                kind = SlotKind.BASE
            else:
                kind = SlotKind.OPERAND if _AFTER_A_SIGN.search(marked) else SlotKind.MATHS
            marked += hole(self.slot(kind, match["slot"], line + latex.count("\n", 0, position)))
        marked += latex[position:]
        self._typos(typos.in_maths(marked, self.names), latex, line)
        if words := re.search(rf"\\(?:text|mathrm|operatorname)\w*\{{[^{{}}]*(?={STX})", marked):
            self.fault(line, f"a value stands inside {words[0]}}}", "Put it outside those braces.")
            return Draft()
        parts = _RELATION.split(marked)
        holes = [[int(n) for n in HOLE.findall(part)] for part in parts]
        signs = []
        for n in range(1, len(parts), 2):
            if parts[n] == "=" and (beside := holes[n - 1] + holes[n + 1]):
                signs.append(self.add(Slot(SlotKind.EQUALS, "", line, beside=beside)))
                parts[n] = hole(signs[-1])
        return self._formula("".join(parts), latex, line, signs, display=display)

    def _formula(
        self,
        marked: str,
        written: str,
        line: int,
        signs: Collection[int] = (),
        *,
        display: bool = False,
    ) -> Draft:
        try:
            return formula(marked, signs, display=display)
        except BadLatex as error:
            self.invalid(written, line, error)
            return Draft()

    def invalid(self, latex: str, line: int, error: BadLatex) -> None:
        """Note that some LaTeX cannot be converted."""
        self.fault(line, f"the maths {latex.strip()[:60]} is invalid: {error}", "Mend the LaTeX.")


def _words_in(tree: ast.AST) -> Iterator[tuple[str, bool]]:
    """The words that an expression shows, and whether each is the label of a step or a column."""
    calls = [
        n for n in ast.walk(tree) if isinstance(n, ast.Call) and source_of(n.func) in _LABELLING
    ]
    rows = {argument for call in calls for argument in call.args}
    stack = [tree]
    while stack:
        node = stack.pop()
        if isinstance(node, ast.JoinedStr):
            text = "".join(
                str(part.value) if isinstance(part, ast.Constant) else "\0" for part in node.values
            )
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            text = node.value
        else:
            stack += (
                []
                if isinstance(node, ast.Call) and source_of(node.func) == "work"
                else ast.iter_child_nodes(node)
            )
            continue
        yield (split_label(text)[0], True) if node in rows else (text, False)

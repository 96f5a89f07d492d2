"""Compile a lesson's Markdown and LaTeX to HTML with holes for the run's values."""

import ast
import base64
import mimetypes
import re
from collections.abc import Iterable
from functools import cache
from html import unescape
from urllib.parse import unquote

import markdown
from math_core import LatexError, LatexToMathML

from byhand.engine.explain.calls import INLINE_MATHS
from byhand.load import typos
from byhand.load.fences import outside_fences
from byhand.load.typos import Typo
from byhand.model.compiled import Typed
from byhand.model.folder import Folder, normal
from byhand.model.plan import HOLE, Plan, Slot, Symbol, hole
from byhand.model.problem import Problem

SLOT = r"\{\{[ \xa0](?P<slot>(?:(?!\n\n|\{\{ ).)+?)[ \xa0]\}\}"
_SPANS = re.compile(
    r"(?P<code><!--.*?-->|(?<!\\)(?P<ticks>`+)(?:(?!\n\n).)+?(?<!`)(?P=ticks)(?!`))"
    rf"|{SLOT}|\\\((?P<inline>.+?)\\\)|\\\[(?P<display>.+?)\\\]|\$\$(?P<dollars>.+?)\$\$"
    r"|\]\{(?P<claim>here|always|if):\s*(?P<condition>(?:[^{}]|\{[^{}]*\})+)\}",
    re.DOTALL,
)
_CLAIM = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\ue004(\d+)\ue005")
_KEPT = re.compile("\ue002(\\d+)\ue003")
_RELATION = re.compile(r"(=|,|;|<|>|\\\\|\\(?:q?quad|approx|[lg]eq?|neq?|text|Rightarrow)\b)")
_AFTER_A_SIGN = re.compile(r"(?:[-+−×·/\d)\ue001]|\\(?:times|cdot|pm|div))(?:\s|\\[,;])*$")
_LATEX = LatexToMathML(fancy_error=False)


@cache
def _markdown() -> markdown.Markdown:
    extensions = ["tables", "fenced_code", "admonition", "def_list", "sane_lists"]
    return markdown.Markdown(extensions=extensions)


def _line_of(part: str, text: str, first: int) -> int:
    return first + text.count("\n", 0, max(0, text.find(part)))


class Prose:
    """Compiles the pieces of one lesson, adding their slots to its plan."""

    def __init__(self, folder: Folder, plan: Plan, names: list[str]) -> None:
        self.folder, self.plan, self.names = folder, plan, names
        self.problems: list[Problem] = []
        self.links: dict[str, int] = {}  # lesson id → line
        self.typed: list[Typed] = []
        self._kept: list[str] = []

    def fault(self, line: int, message: str, fix: str) -> None:
        self.problems.append(self.folder.problem("lesson.md", line, message, fix))

    def add(self, slot: Slot) -> int:
        self.plan.slots.append(slot)
        return len(self.plan.slots) - 1

    def inline(self, text: str, line: int) -> str:
        return self.block(text, line, inline=True)

    def block(self, text: str, line: int, *, inline: bool = False) -> str:
        if not text.strip():
            return ""
        pieces, run = [], []
        for number, (row, prose) in enumerate(
            [*outside_fences(text.split("\n")), ("", False)], line
        ):
            if prose:
                run.append(row)
                continue
            if run:
                pieces.append(self._spans("\n".join(run), number - len(run)))
            pieces, run = [*pieces, row], []
        source = "\n".join(pieces)
        html = _markdown().reset().convert("\ue006" * inline + source)
        self._note_links(html, text, line)
        if inline:
            html = html.removeprefix("<p>\ue006").removesuffix("</p>")
        html = re.sub(
            r"(?s)\ue004(\d+)\ue005(.*?)\ue004/\ue005", self._claim, self._polish(html, line)
        )
        # Tables and lines of working stand outside paragraphs.
        return re.sub(r"<p>((?:\ue000\d+\ue001\s*)+)</p>", r'<div class="bh-block">\1</div>', html)

    def _spans(self, text: str, line: int) -> str:
        def replace(match: re.Match[str]) -> str:
            number = line + text.count("\n", 0, match.start())
            if match["code"]:
                return "" if match[0].startswith("<!--") else match[0]
            if match["slot"]:
                return hole(self._slot("text", match["slot"], number))
            if match["claim"]:
                return f"]\ue004{self._slot(match['claim'], match['condition'], number)}\ue005"
            latex = match["inline"] or match["display"] or match["dollars"]
            mathml = self._maths(latex, number, display=not match["inline"])
            self._kept.append(
                mathml if match["inline"] else f'<span class="bh-display">{mathml}</span>'
            )
            return f"\ue002{len(self._kept) - 1}\ue003"

        def blank(match: re.Match[str]) -> str:
            latex = match["inline"] or match["display"] or match["dollars"]
            kept = f"⟦{latex}⟧" if latex else match[0] if match["slot"] else "§"
            kept = re.sub(SLOT, lambda _: hole(next(values)), kept, flags=re.DOTALL)
            return kept + "\n" * (match[0].count("\n") - kept.count("\n"))

        start = len(self.plan.slots)
        marked = _CLAIM.sub("\ue004\\2\ue005\\1\ue004/\ue005", _SPANS.sub(replace, text))
        values = (n for n, slot in enumerate(self.plan.slots[start:], start) if slot.is_value)
        self.typed.append(Typed(line, _SPANS.sub(blank, text)))
        self._typos(typos.in_prose(re.sub(r"`[^`]*`", "", marked)), text, line)
        return marked

    def _typos(self, found: Iterable[Typo], text: str, line: int) -> None:
        for culprit, cause, fix in found:
            self.fault(_line_of(culprit, text, line), cause, fix)

    def _note_links(self, html: str, text: str, line: int) -> None:
        for address in map(unescape, re.findall(r'<a [^>]*href="([^"]*)"', html)):
            number = _line_of(address, text, line)
            if address.startswith("lesson:"):
                self.links[normal(unquote(address[7:]))] = number
            elif not re.match(r"\w+:|[/#]", address):
                fix = "Link with lesson:ID or a full address, since a lesson may be on any page."
                self.fault(number, f"the link to {address} is relative", fix)

    def _claim(self, match: re.Match[str]) -> str:
        slot = self.plan.slots[int(match[1])]
        slot.html = match[2]
        if "</p>" in slot.html:
            self.fault(slot.line, "a claim runs over two paragraphs", "Keep it within one.")
        return hole(int(match[1]))

    def _polish(self, html: str, line: int) -> str:
        def picture(match: re.Match[str]) -> str:
            name = unquote(unescape(match[2])).removeprefix("./")
            if name not in self.folder.files:
                self.fault(line, f"there is no picture {name}", "Put it in the lesson's folder.")
                return match[0]
            content = base64.b64encode(self.folder.files[name]).decode()
            return f'{match[1]}data:{mimetypes.guess_type(name)[0]};base64,{content}"'

        if unmatched := re.search(r"\]\ue004(\d+)", html):
            where = self.plan.slots[int(unmatched[1])].line
            self.fault(
                where, "this claim has no opening bracket", "Write [sentence]{here: condition}."
            )
        html = re.sub(r'(<img [^>]*src=")(?!\w+:|/)([^"]+)"', picture, html)
        html = re.sub(r"<(/?)h([1-5])>", lambda m: f"<{m[1]}h{max(4, int(m[2]) + 1)}>", html)
        html = html.replace(
            "<table>", '<div class="bh-scroll" tabindex="0"><table class="bh-table bh-index">'
        )
        html = html.replace("</table>", "</table></div>")
        # A line may break after maths, but should not start with a full stop.
        html = re.sub("\ue002\\d+\ue003[.,;:?)]+", r'<span class="bh-unbroken">\g<0></span>', html)
        return _KEPT.sub(lambda match: self._kept[int(match[1])], html)

    def _slot(self, kind: str, source: str, line: int) -> int:
        # Backslashes in a slot's strings are LaTeX, as they are in the prose around it.
        for latex in INLINE_MATHS.findall(source):
            self.plan.maths[latex] = self._convert(latex, line)
        source = re.sub(r"\s*\n\s*", " ", source.strip()).replace("\\", "\\\\")
        try:
            tree = ast.parse(source, mode="eval")
        except SyntaxError as error:
            fix = "Write rounded(value, 2)." if re.search(r":\S*f$", source) else "Mend its syntax."
            self.fault(line, f"{source} is not a Python expression: {error.msg}", fix)
            return self.add(Slot(kind, "True", line))  # so that it is reported only once
        if kind in ("here", "always", "if") and isinstance(tree.body, ast.Tuple):
            cause = f"the comma makes {source} a tuple, which always counts as true"
            self.fault(line, cause, "Use a point for decimals, and `and` between conditions.")
        return self.add(Slot(kind, source, line))

    def _maths(self, latex: str, line: int, *, display: bool) -> str:
        marked, position = "", 0
        for match in re.finditer(SLOT, latex, re.DOTALL):
            marked += latex[position : match.start()]
            position = match.end()
            if re.match(r"\s*[\^!]", latex[position:]):
                kind = "base"
            else:
                kind = "operand" if _AFTER_A_SIGN.search(marked) else "maths"
            number = line + latex.count("\n", 0, position)
            marked += hole(self._slot(kind, match["slot"], number))
        marked, written = marked + latex[position:], latex
        self._typos(typos.in_maths(marked, self.names), written, line)
        parts = _RELATION.split(marked)
        holes = [[int(n) for n in HOLE.findall(part)] for part in parts]
        signs = {}
        for n in range(1, len(parts), 2):
            if parts[n] == "=" and (beside := holes[n - 1] + holes[n + 1]):
                signs[n] = self.add(Slot("equals", "", line, beside=beside))
        latex = "".join("\\Bumpeq " if n in signs else part for n, part in enumerate(parts))
        for words in re.findall(r"\\(?:text|mathrm|operatorname)\w*\{[^{}]*\ue000", latex):
            self.fault(
                line, f"a value stands inside {words[:-1]}}}", "Put it outside those braces."
            )
            return ""
        mathml = self._convert(HOLE.sub(r"{\\text{@\1@}}", latex), line, display, written)
        for index in signs.values():
            mathml = mathml.replace("≎", hole(index), 1)
        return re.sub(r"<ms>@(\d+)@</ms>", lambda match: hole(int(match[1])), mathml)

    def _convert(self, latex: str, line: int, display: bool = False, written: str = "") -> str:
        try:
            mathml = _LATEX.convert_with_local_state(latex, displaystyle=display)
            # MathML counts <mtext> as space, and drops the gaps round a sign between two of them.
            return mathml.replace("<mtext", "<ms").replace("</mtext>", "</ms>")
        except LatexError as error:
            cause = re.sub(r"^\d+: ", "", str(error)).rstrip(".")
            quoted = (written or latex).strip()[:60]
            self.fault(line, f"the maths {quoted} is invalid: {cause}", "Mend the LaTeX.")
            return ""

    def symbol(self, latex: str, line: int) -> Symbol:
        if not latex.isprintable():
            cause = f"symbols: YAML has taken a backslash in {latex!r} for an escape"
            self.fault(line, cause, "Put LaTeX in single quotes, not double.")
        mathml = re.sub(r"</?math>", "", self._convert(latex, line))
        bare, count = latex, 1
        while count:  # what braces and brackets enclose holds together already
            bare, count = re.subn(r"\{[^{}]*\}|\([^()]*\)|\[[^\[\]]*\]|\|[^|]*\|", "•", bare)
        if re.search(r"(?<![\^_])[-+]|\\pm", bare):
            binding = "sum"
        elif re.search(
            r"\\(sum|prod|times|cdot|ln|log)\b|/|[\w•] +[\w\\]|••|^[A-Za-z]{2}",
            re.sub(r"\\(frac••|(bar|hat|tilde) +)", "", bare),
        ):
            binding = "product"
        else:
            binding = "power" if re.search(r"\^|\\frac", bare) else "atom"
        wordy = re.search(r"^\\(text|mathrm|operatorname|sum|prod)|^[A-Za-z]{2}|^\d", latex)
        return Symbol(f"<mrow>{mathml}</mrow>", binding, not wordy)

"""Compile a lesson's Markdown to a draft in each view, with holes for the run's values."""

import base64
import mimetypes
import re
from functools import cache
from html import unescape
from urllib.parse import unquote

from markdown import Markdown
from markdown.blockprocessors import ParagraphProcessor
from markdown.util import Registry

from byhand.load.drafts import Draft
from byhand.load.other_views import OtherViews
from byhand.load.spans import CLAIM, FORMULA, Spans, line_of
from byhand.model.compiled import HOLE, Compiled, hole
from byhand.model.folder import normal
from byhand.model.lesson import Lesson


@cache
def _converter(inline: bool) -> tuple[Markdown, OtherViews]:
    """Making one is slow, so all lessons share two. The inline one knows only paragraphs."""
    md = Markdown(extensions=["tables", "fenced_code", "admonition", "def_list", "sane_lists"])
    if inline:
        md.preprocessors.deregister("html_block")
        md.parser.blockprocessors = Registry()
        md.parser.blockprocessors.register(ParagraphProcessor(md.parser), "paragraph", 10)
    md.treeprocessors.register(views := OtherViews(md), "byhand", -10)
    return md, views


class Prose:
    """Compiles the pieces of one lesson, adding their slots to its plan."""

    def __init__(self, lesson: Lesson, compiled: Compiled) -> None:
        self.lesson, self.compiled, self.spans = lesson, compiled, Spans(lesson, compiled)

    def inline(self, text: str, line: int) -> Draft:
        """A title or a label, in which no line starts a list or a heading."""
        draft = self._convert(text, line, inline=True)
        return draft._replace(html=draft.html.removeprefix("<p>").removesuffix("</p>"))

    def block(self, text: str, line: int) -> Draft:
        """Paragraphs, lists and the like, starting on this line of lesson.md."""
        draft = self._convert(text, line, inline=False)
        # Tables and lines of working stand outside paragraphs.
        alone = rf"<p>((?:{HOLE.pattern}\s*)+)</p>"
        return draft._replace(html=re.sub(alone, r'<div class="bh-block">\1</div>', draft.html))

    def _convert(self, source: str, line: int, *, inline: bool) -> Draft:
        if not source.strip():
            return Draft()
        md, views = _converter(inline)
        # Just after Markdown has cleared the text of its placeholder characters.
        md.preprocessors.register(self.spans, "byhand", 29)
        self.spans.line = line
        html = md.reset().convert(source)
        self._note_links(html, source, line)
        draft = Draft(
            self._pictures(_styled(html), line), views.text, self._pictures(views.markdown, line)
        )
        return self._without_claims(
            Draft(*map(self._with_formulas, draft, Draft._fields, strict=True))
        )

    def _with_formulas(self, written: str, view: str) -> str:
        def formula(match: re.Match[str]) -> str:
            text: str = getattr(self.spans.formulas[int(match[1])], view)
            if not (match[2] and text.endswith("</math>")):
                return text + match[2]
            # A line may break after maths, but should not start with a full stop.
            last = text.rindex("<math")
            return f'{text[:last]}<span class="bh-unbroken">{text[last:]}{match[2]}</span>'

        return re.sub(rf"{FORMULA.pattern}([.,;:?)]*)", formula, written)

    def _without_claims(self, draft: Draft) -> Draft:
        """Move each claim's sentence to its slot, and leave a hole."""
        html, text, markdown = (dict(CLAIM.findall(written)) for written in draft)
        for index, sentence in html.items():
            slot = self.compiled.plan.slots[int(index)]
            slot.passage = Draft(sentence, text.get(index, ""), markdown.get(index, "")).passage()
            if "</p>" in sentence:
                self.spans.fault(
                    slot.line, "a claim runs over two paragraphs", "Keep it within one."
                )
        return Draft(*(CLAIM.sub(lambda match: hole(int(match[1])), written) for written in draft))

    # Links and pictures are looked for in the HTML, because an author may write them as HTML.

    def _note_links(self, html: str, source: str, line: int) -> None:
        for address in map(unescape, re.findall(r'<a [^>]*href="([^"]*)"', html)):
            number = line_of(address, source, line)
            if address.startswith("lesson:"):
                self.compiled.links[normal(unquote(address[7:]))] = number
            elif not re.match(r"\w+:|[/#]", address):
                fix = "Link with lesson:ID or a full address, since a lesson may be on any page."
                self.spans.fault(number, f"the link to {address} is relative", fix)

    def _pictures(self, written: str, line: int) -> str:
        def embedded(match: re.Match[str]) -> str:
            name = unquote(unescape(match[2])).removeprefix("./")
            if name not in self.lesson.folder.files:
                self.spans.fault(
                    line, f"there is no picture {name}", "Put it in the lesson's folder."
                )
                return match[0]
            content = base64.b64encode(self.lesson.folder.files[name]).decode()
            return f'{match[1]}data:{mimetypes.guess_type(name)[0]};base64,{content}"'

        return re.sub(r'(?<!\\)(<img [^>]*src=")(?!\w+:|/)([^"]+)"', embedded, written)


def _styled(html: str) -> str:
    """Fit the author's headings and tables into a lesson's section."""
    html = re.sub(r"<(/?)h([1-5])>", lambda m: f"<{m[1]}h{max(4, int(m[2]) + 1)}>", html)
    opening = '<div class="bh-scroll" tabindex="0"><table class="bh-table bh-index">'
    html = html.replace("<table>", opening).replace("</table>", "</table></div>")
    return html

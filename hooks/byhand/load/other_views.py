"""Write the tree that Python-Markdown parsed as plain text, and as Markdown for a notebook."""

import re
import textwrap
from html import escape, unescape
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import AMP_SUBSTITUTE, HTML_PLACEHOLDER_RE

from byhand.engine.views.markdown import markdown_code, markdown_table, markdown_words
from byhand.engine.views.markup import tag

_PARTING = re.compile(r"</?(?:t[dhr]|li|p|div|br|d[dt]|h\d|summary|pre)\b[^<>]*>")


class OtherViews(Treeprocessor):
    """Runs last, and keeps the two views of the text in hand."""

    text = markdown = ""

    def run(self, root: Element) -> None:
        """Write both views, and leave the tree as it is."""
        self.text, self.markdown = (kind(self.md).blocks(root) for kind in (_Text, _Marked))


class _Text:
    def __init__(self, md: Markdown) -> None:
        self.md = md

    def blocks(self, parent: Element) -> str:
        return re.sub(r"\s*\n\n\s*?(?= *\S)", "\n\n", self.inside(parent)).strip()

    def inside(self, parent: Element) -> str:
        parts = [self.run_of_text(parent.text)]
        for child in parent:
            block = self.md.is_block_level(child.tag)
            parts.append(f"\n\n{self.block(child)}\n\n" if block else self.span(child))
            parts.append(self.run_of_text(child.tail))
        return "".join(parts)

    def run_of_text(self, text: str | None) -> str:
        parts = HTML_PLACEHOLDER_RE.split(text or "")
        stash = self.md.htmlStash.rawHtmlBlocks
        return "".join(
            self.raw(str(stash[int(p)])) if n % 2 else self.words(p) for n, p in enumerate(parts)
        )

    def block(self, element: Element) -> str:
        match element.tag:
            case "ul" | "ol":
                return "\n".join(self.item(element, n) for n in range(len(element)))
            case "table":
                return self.table(
                    [[self.inside(cell) for cell in row] for row in element.iter("tr")]
                )
            case "pre":
                return unescape("".join(element.itertext()))
        return self.blocks(element)

    def item(self, items: Element, n: int) -> str:
        mark = "- " if items.tag == "ul" else f"{int(items.get('start', 1)) + n}. "
        return mark + textwrap.indent(self.blocks(items[n]), " " * len(mark)).lstrip()

    def table(self, rows: list[list[str]]) -> str:
        return "\n".join("  ".join(row) for row in rows)

    def span(self, element: Element) -> str:
        if element.tag == "code":
            return unescape(element.text or "")
        if element.get("href", "").startswith("lesson:"):  # which means nothing off the site
            return self.inside(element) or self.words(_in_words(element.get("href", "")))
        return self.words(element.get("alt", "")) + self.inside(element)

    def words(self, text: str) -> str:
        return re.sub(r"[ \n]+", " ", unescape(text.replace(AMP_SUBSTITUTE, "&")))

    def raw(self, html: str) -> str:
        html = re.sub(r"<(/?)su([bp])>", _raised_or_lowered, html)
        return unescape(re.sub(r"<[^<>]*>", "", _PARTING.sub(" ", html)))


class _Marked(_Text):
    def block(self, element: Element) -> str:
        body = super().block(element)
        if element.tag == "pre":
            return f"<pre>{escape(body)}</pre>"
        if element.tag == "blockquote" or "admonition" in element.get("class", "").split():
            return textwrap.indent(body, "> ", lambda line: True)
        if element.tag == "dt" or element.get("class") == "admonition-title":
            return f"**{body}**"
        if re.fullmatch(r"h\d", element.tag):
            return f"{'#' * max(3, int(element.tag[1]))} {body}"
        if element.tag == "p":  # whose first word must not start a list
            return re.sub(r"^(\d*)([-+.)])(?= )", r"\1\\\2", body)
        return "---" if element.tag == "hr" else body

    def table(self, rows: list[list[str]]) -> str:
        return markdown_table(rows)

    def span(self, element: Element) -> str:
        address = element.get("href", "").replace(AMP_SUBSTITUTE, "&")
        match element.tag:
            case "code":
                return markdown_code(super().span(element))
            case "em" | "strong":
                mark = "*" if element.tag == "em" else "**"
                return f"{mark}{self.inside(element)}{mark}"
            case "img":
                return tag("img", src=element.get("src"), alt=element.get("alt"))
            case "a" if address.startswith("lesson:"):
                return super().span(element)
            case "a":
                return f"[{self.inside(element)}](<{address}>)"
        return "<br>" if element.tag == "br" else self.inside(element)

    def words(self, text: str) -> str:
        return markdown_words(super().words(text))

    def raw(self, html: str) -> str:
        return html.replace("$", "<span>&#36;</span>") if html.count("<") > 1 else html


def _in_words(address: str) -> str:
    """A lesson's name, from its id: its title is not known until all lessons are."""
    return re.sub("[-_]", " ", unquote(address[7:]).rpartition("/")[2])


def _raised_or_lowered(match: re.Match[str]) -> str:
    return ")" if match[1] else "^(" if match[2] == "p" else "_("

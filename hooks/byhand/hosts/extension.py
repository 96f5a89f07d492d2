"""The Python-Markdown extension that expands markers."""

import re
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.preprocessors import Preprocessor
from markdown.util import AtomicString

from byhand.build.settings import DEFAULT_TIMEOUT
from byhand.build.site import Body, Expansion, Heading
from byhand.hosts.host import Host
from byhand.hosts.standalone import host_for
from byhand.load.pages import markers
from byhand.model.problem import Refused

_TOKEN = re.compile("(?:^|\n) *\x02byhand:(\\d+)\x03 *(?:\n|$)")


class LessonExtension(Extension):
    """Expands markers. A plugin sets `host` for each page; otherwise it finds its own."""

    def __init__(self, **settings: Any) -> None:
        self.config = {
            "root": ["", "The folder that holds lessons/, where the builder does not say."],
            "timeout": [DEFAULT_TIMEOUT, "Seconds for one script."],
        }
        super().__init__(**settings)
        self.host: Host | None = None

    def extendMarkdown(self, md: Markdown) -> None:
        """Add the two processors."""
        found: list[tuple[Host, Expansion]] = []
        md.block_level_elements.append("bh-lesson")
        md.preprocessors.register(_Finder(md, self, found), "byhand", 28)
        md.parser.blockprocessors.register(_Placer(md, found), "byhand", 78)


class _Finder(Preprocessor):
    """Swaps each marker for a token, before any other extension can claim its `:::`."""

    def __init__(
        self, md: Markdown, extension: LessonExtension, found: list[tuple[Host, Expansion]]
    ) -> None:
        super().__init__(md)
        self.extension, self.found = extension, found

    def run(self, lines: list[str]) -> list[str]:
        self.found.clear()
        lines, host = list(lines), self.extension.host
        for marker in list(markers(lines)):
            if host is None:
                host = host_for(self.md, self.extension.getConfigs())
            if not host.lenient and (wrong := host.site.marker_problems(marker, host.path)):
                raise Refused(wrong)
            expansion = host.site.expand(marker, host.path)
            if not self.found:
                expansion.items.insert(0, Body(host.site.assets(host.path)))
            lines[marker.line - 1] = f"{marker.indent}\x02byhand:{len(self.found)}\x03"
            self.found.append((host, expansion))
        return lines


class _Placer(BlockProcessor):
    """Puts real headings in the tree, for the contents, and the rest in the HTML stash."""

    def __init__(self, md: Markdown, found: list[tuple[Host, Expansion]]) -> None:
        super().__init__(md.parser)
        self.found = found

    def test(self, parent: Element, block: str) -> bool:
        return bool(self.found and _TOKEN.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, index, after = _TOKEN.split(blocks.pop(0), maxsplit=1)
        if before:
            self.parser.parseBlocks(parent, [before])
        if after:
            blocks.insert(0, after)
        host, expansion = self.found[int(index)]
        wrapper = SubElement(parent, "bh-lesson", expansion.attributes)
        for item in expansion.items:
            if isinstance(item, Heading):
                SubElement(wrapper, f"h{item.level}", id=item.id).text = AtomicString(item.text)
            else:
                stashed = self.parser.md.htmlStash.store(f"<div>{host.defer(item)}</div>")
                SubElement(wrapper, "p").text = AtomicString(stashed)

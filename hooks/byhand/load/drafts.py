"""Prose on its way through Python-Markdown: text with a placeholder for each hole."""

from typing import NamedTuple

from byhand.model.compiled import HOLE
from byhand.model.plan import Passage, Template


class Draft(NamedTuple):
    """The same prose in each view."""

    html: str = ""
    text: str = ""
    markdown: str = ""

    def then(self, other: Draft) -> Draft:
        """This, with another block after it."""
        text, markdown = f"{self.text}\n\n{other.text}", f"{self.markdown}\n\n{other.markdown}"
        return Draft(self.html + other.html, text, markdown)

    def passage(self) -> Passage:
        """The finished passage, which holds no placeholder."""
        return Passage(*map(_template, self))


def uniform(text: str) -> Draft:
    """A draft that is the same in each view, as a lone hole is."""
    return Draft(text, text, text)


def _template(text: str) -> Template:
    return [int(part) if n % 2 else part for n, part in enumerate(HOLE.split(text)) if part]

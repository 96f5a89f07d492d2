"""HTML building in which anything not marked as `Html` is escaped."""

from collections.abc import Callable, Iterable
from html import escape

from byhand.engine.views.folding import shown_rows


class Html(str):
    """Markup that is safe to put in a page as it stands."""

    __slots__ = ()

    def __html__(self) -> str:
        return self


type Content = str | int | Iterable[Content] | None


def join(*children: Content) -> Html:
    """Markup and text as one piece of markup."""
    return Html("".join(map(_markup, children)))


def _markup(child: Content) -> str:
    if isinstance(child, Html):
        return child
    if isinstance(child, str | int):
        return escape(str(child))
    return "".join(map(_markup, child or ()))


def tag(selector: str, /, *children: Content, **attributes: str | int | bool | None) -> Html:
    """`tag("p.note", "text", data_line=3)` gives `<p class="note" data-line="3">text</p>`."""
    name, *classes = selector.split(".")
    opening = f'{name} class="{" ".join(classes)}"' if classes else name
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else escape(str(value))
            opening += f' {key.rstrip("_").replace("_", "-")}="{text}"'
    if name in ("input", "img", "link"):
        return Html(f"<{opening}>")
    return Html(f"<{opening}>{join(*children)}</{name}>")


def unsearched(*children: Content) -> Html:
    """Keep content out of search. These must not nest: indexers end at the first closing tag."""
    return tag("section", *children, data_search_exclude="true")


def scroller(*children: Content) -> Html:
    """Let wide content scroll by itself, so that the page never does."""
    return tag("div.bh-scroll", *children, tabindex=0)


def table_body(size: int, row: Callable[[int], Html], width: int, *, opens: bool = False) -> Html:
    """The body of a table of `size` rows, folded if it is long. The fold may be one that opens."""
    shown = shown_rows(size)

    def fold(words: str) -> Html:
        if not opens:
            return tag("tr", tag("td.bh-more", words, colspan=width))
        button = tag("button", words, type="button", data_do="unfold")
        rest = tag("template", map(row, sorted(set(range(size)).difference(shown))))
        return tag("tr", tag("td.bh-more", button, rest, colspan=width))

    return tag("tbody", [row(n) if isinstance(n, int) else fold(n) for n in shown])


def unseen(word: str) -> Html:
    """A word to follow a label that is all maths, which some assistive tools skip."""
    return tag("span.bh-unseen", " ", word)

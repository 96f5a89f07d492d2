"""Working and filled prose as HTML."""

from collections.abc import Iterator
from html import escape

from byhand.engine.views.markup import (
    Content,
    Html,
    join,
    scroller,
    table_body,
    tag,
    unsearched,
    unseen,
)
from byhand.engine.views.mathml import mathml
from byhand.engine.views.text import TextView
from byhand.engine.views.wrapping import NARROWEST, runs_of, width_of
from byhand.engine.working.boxes import Box, is_tall
from byhand.engine.working.nodes import (
    Cell,
    Code,
    Column,
    Displayed,
    Figure,
    Filled,
    Indented,
    Inset,
    Line,
    Maths,
    Node,
    Omitted,
    Paragraph,
    Relation,
    Stated,
    Steps,
    Table,
    Unavailable,
    Working,
)
from byhand.engine.working.spelling import spelled
from byhand.model.catalogue import phrase, say
from byhand.model.numbers import Shown
from byhand.model.plan import Template
from byhand.model.solution import Answer, Comparison

_ROOMS = (18, 24, 34)  # as in byhand.css


def as_html(node: Node) -> Html:
    """Any node as markup. A figure's place is left empty."""
    match node:
        case str():
            return Html(escape(node).replace(" × 10", "\xa0×\xa010"))  # a number stays whole
        case Filled():
            return Html("".join(part for part in html_template(node) if isinstance(part, str)))
        case Stated():
            return as_html(node.content)
        case Inset():
            return Html(mathml(node.box))
        case Relation():
            return Html(node.value)
        case Maths():
            return Html(f"<math>{mathml(node.box)}</math>")
        case Displayed():
            return tag("span.bh-work", _display([node.box]))
        case Working():
            return join(map(_line, node.lines))
        case Steps():
            rows = [
                [tag("span", as_html(s.label)), tag("div", as_html(s.working))] for s in node.steps
            ]
            return tag("ol.bh-labelled", [tag("li", row) for row in rows])
        case Table():
            return _table(node)
        case Code():
            return tag("code", node.text)
        case Paragraph():
            return tag("p", as_html(node.content))
        case Indented():
            return tag("div.bh-nested", as_html(node.content))
        case Unavailable():
            return tag("em", say("lesson.unavailable"))
        case Figure():
            return Html("".join(_around_drawing(node)))
        case _:
            return join(map(as_html, node))


def html_template(filled: Filled) -> Template:
    """A passage as markup, with a hole where each figure's drawing goes."""
    template: Template = []
    for part in filled.passage.html:
        if isinstance(part, str):
            template.append(part)
        elif isinstance(node := filled.holes[part], Figure):
            before, after = _around_drawing(node)
            template += [before, node.slot, after]
        elif isinstance(node, Filled):
            template += html_template(node)
        else:
            template.append(as_html(node))
    return template


def comparison_html(compared: Comparison) -> Html:
    """A variant's answer beside the usual one."""
    rows = {"variant.usual": compared.usual, "variant.changed": compared.changed}
    items = [[tag("dt", say(key)), tag("dd", tag("samp", str(told)))] for key, told in rows.items()]
    return unsearched(tag("dl.bh-compare", items))


def parting_html(python: Answer, paper: Answer, *, parted: bool) -> Html:
    """The note that Python's own run does not print the working's answer, if only by rounding."""
    key = "parting.fails" if python.failure else "parting.prints" if parted else "parting.rounds"
    words = phrase(key, paper=Code(str(paper)[:300]), python=Code(str(python)[:300]))
    return tag("p.bh-aside", as_html(words))


def _around_drawing(figure: Figure) -> tuple[str, str]:
    words = escape(TextView().part(figure.caption), quote=False).replace('"', "&quot;")
    before = (
        '<figure class="bh-figure"><section data-search-exclude="true">'
        f'<div class="bh-plot" data-figure="{figure.slot}" role="img" aria-label="{words}">'
    )
    caption = tag("figcaption", as_html(figure.caption), aria_hidden="true")
    return before, f"</div></section>{caption}</figure>"


def _display(boxes: list[Box]) -> Html:
    return Html(f'<math displaystyle="true">{mathml(*boxes)}</math>')


def _line(line: Line | Omitted) -> Html:
    """MathML does not wrap, so each piece is an element. Breaks fall between stages first."""
    if isinstance(line, Omitted):
        return tag("span.bh-work.bh-more", say("working.more-lines", count=line.count))
    stages = [[one for piece in stage.signed for one in _wrapping(piece)] for stage in line.stages]
    return tag("span.bh-work", [tag("span", one) if len(one) > 1 else one for one in stages])


def _wrapping(boxes: list[Box]) -> list[Html]:
    """A piece that a phone has no room for, both whole and cut up. The styles show one."""
    width = width_of(*boxes)
    if width <= NARROWEST or len(runs := runs_of(boxes)) == 1:
        return [_display(boxes)]
    cut = [_display(run) for run in runs]
    room = next((room for room in _ROOMS if width <= room), None)
    if room is None or not (is_tall(*boxes) or "√" in spelled(*boxes)):  # then it looks the same
        return cut
    return [tag("span.bh-whole", _display(boxes), data_room=room), tag("span.bh-cut", cut)]


def _table(table: Table) -> Html:
    widths = [_decimals_width(column) for column in table.columns]

    def row(n: int) -> Html:
        cells = [_cell(c.cells[n], width) for c, width in zip(table.columns, widths, strict=True)]
        if table.row_headings:
            cells[0] = tag("th", str(table.columns[0].cells[n].content), scope="row")
        return tag("tr", cells)

    note = tag("caption", say("table.rounded")) if table.rounded else None
    head = tag("thead", tag("tr", map(_heading, table.columns)))
    body = table_body(table.size, row, len(widths), opens=True)
    foot = tag("tfoot", tag("tr", _totals(table, widths))) if table.has_totals else None
    return unsearched(scroller(tag("table.bh-table", note, head, body, foot)))


def _heading(column: Column) -> Html:
    if not column.heading:
        return tag("td")
    word = unseen(say("table.column")) if column.wordless else None
    return tag("th", as_html(column.heading), word, scope="col")


def _totals(table: Table, widths: list[int]) -> Iterator[Html]:
    for n, (column, width) in enumerate(zip(table.columns, widths, strict=True)):
        if column.total:
            label = [tag("small", say("table.total")), " "] if n == 0 else None
            yield _cell(column.total, width, label, None if column.adds_up else "≈ ")
        else:
            yield tag("td") if n else tag("th", say("table.total"), scope="row")


def _cell(cell: Cell, width: int, *before: Content) -> Html:
    number = cell.content
    if not isinstance(number, Shown):
        return tag("td", before, as_html(number))
    # Unseen digits make up the width, so that the decimal points line up.
    pad = "" if number.exponent else ("." + "0" * width)[_decimals(number) : width]
    return tag("td.bh-num", before, str(number), data_pad=pad or None)


def _decimals_width(column: Column) -> int:
    numbers = [cell.content for cell in (*column.cells, column.total) if cell]
    return max((_decimals(number) for number in numbers if isinstance(number, Shown)), default=0)


def _decimals(number: Shown) -> int:
    """How many characters there are from the point on."""
    return 0 if number.exponent else len("".join(number.digits.partition(".")[1:]))

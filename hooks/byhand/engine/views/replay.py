"""The replay as HTML: a list that reads without JavaScript, and the same steps for the player."""

from collections.abc import Iterable
from html import escape
from typing import Any

from byhand.engine.replay.marks import Marked, marked
from byhand.engine.replay.rows import Effect, ReplayRow, Update
from byhand.engine.trace.loops import loop_variables, pass_states
from byhand.engine.trace.reprs import is_matrix, raw
from byhand.engine.trace.snapshots import MISSING
from byhand.engine.trace.steps import Source, Step, StepKind
from byhand.engine.views.markup import Html, join, scroller, table_body, tag
from byhand.model.catalogue import say
from byhand.model.folder import Script
from byhand.model.player import Player, PlayerFile, PlayerStep

MOST_LISTED = 150
MOST_DEPTH = 40


def replay_html(rows: Iterable[ReplayRow], top: list[Step]) -> tuple[Html, Player]:
    """The list and the player's steps. `top` holds the steps of the script's own level."""
    sources: dict[Source, int] = {}
    told = {}
    for row in rows:
        step = row.step
        told[step] = PlayerStep(
            number=row.number,
            depth=row.depth,
            file=sources.setdefault(step.site.source, len(sources)),
            line=step.site.line,
            headline=row.headline,
            detail=_detail(row),
            scope=step.scope,
            variables={k: None if v is None else _marked(v) for k, v in row.variables.items()},
            output=step.output,
        )
    files = [PlayerFile(source.name, source.text) for source in sources]
    return _Listing(told).steps(top, 0), Player(files, list(told.values()))


def _marked(value: Marked) -> str:
    if isinstance(value, str):
        return escape(value)
    if isinstance(value, list):
        return "".join(
            f"<mark>{escape(s.text)}</mark>" if s.changed else escape(s.text) for s in value
        )
    rows = [
        tag("span.bh-gap", row)
        if isinstance(row, str)
        else "".join(f"{tag('mark' if cell.changed else 'span', cell.text)} " for cell in row)
        for row in value.rows
    ]
    return f'<span class="bh-matrix" style="--columns:{value.columns}">{"".join(rows)}</span>'


def _detail(row: ReplayRow) -> str:
    lines = [f'<li class="bh-sum">{escape(line)}</li>' for line in row.arithmetic]
    lines += [f"<li><b>{escape(one.label)}</b> {_update(one)}</li>" for one in row.updates]
    detail = f'<ul class="bh-writes">{"".join(lines)}</ul>' if lines else ""
    if row.step.output:
        detail += tag("pre.bh-printed", row.step.output[:2000])
    if row.note:
        detail += tag("p.bh-aside", row.note)
    return detail


def _update(update: Update) -> str:
    new = _marked(update.new)
    match update.effect:
        case Effect.CHANGED:
            return f"{_marked(update.old)} → {new}"
        case Effect.SET:
            return f"<i>{escape(say('replay.set-to'))}</i> {new}"
        case Effect.UNCHANGED:
            return f"{new} <i>{escape(say('replay.unchanged'))}</i>"
        case Effect.WHOLE:
            return f"<i>{escape(say('replay.now'))}</i> {new}"


class _Listing:
    """Lists each loop's first pass and each statement's first calls, up to a length."""

    def __init__(self, told: dict[Step, PlayerStep]) -> None:
        self.told, self.room = told, MOST_LISTED

    def steps(self, steps: list[Step], depth: int) -> Html:
        items = []
        for position, step in enumerate(steps):
            # The top level goes on a while longer, so that a long loop cannot hide the ending.
            if self.room <= (0 if depth else -MOST_LISTED) or depth > MOST_DEPTH:
                items.append(
                    tag("li.bh-more", say("replay.more-steps", count=len(steps) - position))
                )
                break
            if step in self.told:
                items.append(self.step(step, depth))
        return tag("ol.bh-steps", items)

    def step(self, step: Step, depth: int) -> Html:
        told = self.told[step]
        self.room -= 1
        calls = self.calls(step.calls, depth + 1) if step.calls else None
        inside = None
        if step.site.kind is StepKind.LOOP and step.children:
            inside = join(self.steps(step.children[:1], depth + 1), self.passes(step))
        elif step.children:
            inside = self.steps(step.children, depth + 1)
        title = tag("p.bh-headline", tag("span.bh-number", told.number), " ", told.headline)
        context = None if step.site.kind is StepKind.PASS else _context(step)
        return tag("li", title, context, calls, Html(told.detail), inside, data_step=told.number)

    def calls(self, calls: list[Step], depth: int) -> Html:
        if len(calls) <= 2:
            return self.steps(calls, depth)
        more = tag("li.bh-more", say("replay.more-calls", count=len(calls) - 1))
        return join(self.steps(calls[:1], depth), tag("ol.bh-steps", more))

    def passes(self, loop: Step) -> Html:
        states, names = pass_states(loop, loop), loop_variables(loop)

        def row(n: int) -> Html:
            cells = [tag("td", _cell(states[n].get(name, MISSING))) for name in names]
            number = self.told[loop.children[n]].number
            return tag("tr", tag("th", n + 1, scope="row"), cells, data_step=number)

        headings = [tag("th", name, scope="col") for name in [say("replay.pass-column"), *names]]
        caption = tag("caption", say("replay.after-each-pass"))
        body = table_body(len(states), row, len(headings))
        return scroller(tag("table.bh-passes", caption, tag("thead", tag("tr", headings)), body))


def _cell(value: Any) -> str:
    if is_matrix(value):
        return Html(_marked(marked(value, [])))
    return "" if value is MISSING else raw(value, 6)


def _context(step: Step) -> Html:
    source, line = step.site.source, step.site.line
    rows = [
        tag("mark" if n == line else "span", source.lines[n - 1][:200], "\n", data_line=n)
        for n in range(max(1, line - 1), min(len(source.lines), line + 1) + 1)
        if n < len(source.lines) or source.lines[n - 1]
    ]
    name = None if source.name == Script.NAIVE else tag("b", source.name, "\n")
    return tag("pre.bh-context", name, rows)

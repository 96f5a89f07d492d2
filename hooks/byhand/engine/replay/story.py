"""The replay: a numbered list that reads without JavaScript, and the same steps for the player."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from itertools import count
from typing import Any

from byhand.engine.replay.marks import marked
from byhand.engine.replay.narration import Change, arithmetic, changes, headline
from byhand.engine.trace.loops import loop_variables, pass_states
from byhand.engine.trace.recorder import Trace
from byhand.engine.trace.reprs import is_data, is_matrix, raw
from byhand.engine.trace.snapshots import MISSING, differences
from byhand.engine.trace.steps import Step, StepKind
from byhand.engine.views.markup import Html, counted, join, scroller, tag
from byhand.engine.working.tables import folded
from byhand.model.numbers import has_float_error, shown

MOST_LISTED = 150
MOST_DEPTH = 40


@dataclass(slots=True)
class _Entry:
    """A step in the order of the run, told once for both the list and the player."""

    step: Step
    number: str
    depth: int
    headline: str
    detail: Html
    variables: dict[str, str | None]


@dataclass
class Replay:
    html: Html
    player: dict[str, Any] = field(default_factory=dict)


def replay(trace: Trace) -> Replay:
    entries = {entry.step: entry for entry in _entries(trace.top)}
    sources = list(dict.fromkeys(entry.step.site.source for entry in entries.values()))
    rows = [
        [
            *(e.number, e.depth, sources.index(e.step.site.source), e.step.site.line),
            *(e.headline, e.detail, e.step.scope, e.variables, e.step.output),
        ]
        for e in entries.values()
    ]
    files = [{"name": source.name, "text": source.text} for source in sources]
    return Replay(_Listing(entries).steps(trace.top, 0), {"files": files, "steps": rows})


def _entries(top: list[Step]) -> Iterator[_Entry]:
    # A stack, not recursion: a script may itself recurse to Python's limit.
    stack = [(step, str(n), 0, "", False) for n, step in enumerate(top, 1)][::-1]
    explained, serials = False, count(1)
    while stack:
        step, number, depth, prefix, ready = stack.pop()
        if len(number) > 24 and not ready:  # deep in a recursion, the full path helps nobody
            number = f"{number.partition('c')[0].partition('~')[0]}~{next(serials)}"
        if step.calls and not ready:
            stack.append((step, number, depth, prefix, True))
            calls = enumerate(step.calls, 1)
            stack += [(call, f"{number}c{n}", depth + 1, "", False) for n, call in calls][::-1]
            continue
        changed = changes(step)
        title = ": ".join(filter(None, [prefix, headline(step, changed)]))
        variables = _variables(step, changed)
        detail = _detail(step, changed, variables)
        if not explained and (odd := [c.new for c in changed if has_float_error(c.new)]):
            explained = True
            detail += (
                f'<p class="bh-aside">On paper this is {shown(odd[0])}. A computer stores '
                "decimals in binary, which can leave an error near the 16th digit.</p>"
            )
        yield _Entry(step, number, depth, title, Html(detail), variables)
        total = len(step.children)
        for n in range(total, 0, -1):
            prefix = f"pass {n} of {total:,}" if step.site.kind is StepKind.LOOP else ""
            stack.append((step.children[n - 1], f"{number}.{n}", depth + 1, prefix, False))


def _variables(step: Step, changed: list[Change]) -> dict[str, str | None]:
    variables: dict[str, str | None] = {}
    for write in step.writes:
        if write.new is MISSING:
            variables[write.name] = None
        elif is_data(write.new):
            places = [change.place for change in changed if change.write is write]
            if not write.rebound and write.old != write.new:  # an aliased row changes too
                places = [*filter(None, places), *differences(write.old, write.new)]
            variables[write.name] = marked(write.new, places)
    return variables


def _detail(step: Step, changed: list[Change], variables: dict[str, str | None]) -> str:
    lines = [f'<li class="bh-sum">{escape(line)}</li>' for line in arithmetic(step, changed)]
    if step.site.kind is StepKind.CALL:
        changed = []
    for change in changed:
        new = escape(raw(change.new)) if change.place else variables[change.write.name] or "(none)"
        if change.old is MISSING:
            told = f"<i>set to</i> {new}"
        elif change.old == change.new and raw(change.old) == raw(change.new):
            told = f"{new} <i>unchanged</i>"
        else:
            told = f"{marked(change.old, [])} → {new}"
        lines.append(f"<li><b>{escape(change.label)}</b> {told}</li>")
    for name in dict.fromkeys(change.write.name for change in changed if change.place):
        lines.append(f"<li><b>{name}</b> <i>now</i> {variables[name]}</li>")
    printed = f'<pre class="bh-printed">{escape(step.output[:2000])}</pre>' if step.output else ""
    return (f'<ul class="bh-writes">{"".join(lines)}</ul>' if lines else "") + printed


class _Listing:
    """Lists each loop's first pass and each statement's first calls, up to a length."""

    def __init__(self, entries: dict[Step, _Entry]) -> None:
        self.entries, self.room = entries, MOST_LISTED

    def steps(self, steps: list[Step], depth: int) -> Html:
        items = []
        for position, step in enumerate(steps):
            # The top level goes on a while longer, so that a long loop cannot hide the ending.
            if self.room <= (0 if depth else -MOST_LISTED) or depth > MOST_DEPTH:
                items.append(_more(len(steps) - position, "more step"))
                break
            if step in self.entries:
                items.append(self.step(step, depth))
        return tag("ol.bh-steps", items)

    def step(self, step: Step, depth: int) -> Html:
        entry = self.entries[step]
        self.room -= 1
        calls = inside = None
        if step.calls:
            most = 2 if len(step.calls) == 2 else 1
            calls = join(
                self.steps(step.calls[:most], depth + 1),
                tag("ol.bh-steps", _more(len(step.calls) - most, "more call"))
                if len(step.calls) > most
                else None,
            )
        if step.site.kind is StepKind.LOOP and step.children:
            inside = join(self.steps(step.children[:1], depth + 1), self.passes(step))
        elif step.children:
            inside = self.steps(step.children, depth + 1)
        title = tag("p.bh-headline", tag("span.bh-number", entry.number), " ", entry.headline)
        context = None if step.site.kind is StepKind.PASS else _context(step)
        return tag("li", title, context, calls, entry.detail, inside, data_step=entry.number)

    def passes(self, loop: Step) -> Html:
        states = pass_states(loop, loop)
        names = loop_variables(loop)
        rows = folded(
            list(zip(loop.children, states, strict=True)),
            lambda n, row: tag(
                "tr",
                tag("th", n + 1, scope="row"),
                [tag("td", _cell(row[1].get(name, MISSING))) for name in names],
                data_step=self.entries[row[0]].number,
            ),
            len(names) + 1,
        )
        head = tag("tr", [tag("th", name, scope="col") for name in ["pass", *names]])
        caption = tag("caption", "After each pass")
        return scroller(tag("table.bh-passes", caption, tag("thead", head), tag("tbody", rows)))


def _cell(value: Any) -> str:
    return "" if value is MISSING else marked(value, []) if is_matrix(value) else raw(value, 6)


def _more(size: int, noun: str) -> Html:
    return tag("li.bh-more", f"… {counted(size, noun)}, which the player shows")


def _context(step: Step) -> Html:
    source, line = step.site.source, step.site.line
    rows = [
        tag("mark" if n == line else "span", source.lines[n - 1][:200], "\n", data_line=n)
        for n in range(max(1, line - 1), min(len(source.lines), line + 1) + 1)
        if n < len(source.lines) or source.lines[n - 1]
    ]
    name = None if source.name == "naive.py" else tag("b", source.name, "\n")
    return tag("pre.bh-context", name, rows)

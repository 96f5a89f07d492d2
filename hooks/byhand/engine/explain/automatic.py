"""The By hand section that the engine writes when the author has not."""

import ast
from collections.abc import Iterator

from byhand.engine.explain.scope import Scope
from byhand.engine.replay.narration import call_text, statement_text, text_of
from byhand.engine.script.syntax import bound_names
from byhand.engine.trace.assignments import Assignment, assignments_in
from byhand.engine.trace.loops import loop_variables, pass_states
from byhand.engine.trace.places import at
from byhand.engine.trace.quantity import derived
from byhand.engine.trace.reprs import is_matrix, raw
from byhand.engine.trace.snapshots import Attribute, Thing
from byhand.engine.trace.steps import CodeSite, Step, StepKind
from byhand.engine.working.comparisons import compared
from byhand.engine.working.lines import as_it_stands, some_of, working
from byhand.engine.working.nodes import (
    Code,
    Column,
    Indented,
    Maths,
    Node,
    Paragraph,
    Table,
    Working,
)
from byhand.engine.working.tables import NO_ENTRY, Entry, as_counted, column, symbol_heading
from byhand.engine.working.totals import Total, computed
from byhand.model.catalogue import phrase, say
from byhand.model.numbers import is_finite, shown

MOST_BLOCKS = 40


def by_hand(scope: Scope) -> list[Node]:
    """The data, then each step of the run that works something out."""
    writer, top = _Writer(scope), scope.trace.top
    given = [one for step in top for one in assignments_in(step) if one.is_typed]
    data = [one for one in given if one.name in scope.plan.inputs and one.value.value != []]
    blocks = writer.steps(top, 0)
    if len(blocks) > MOST_BLOCKS:
        blocks[MOST_BLOCKS - 5 : -5] = [Paragraph(say("automatic.cut"))]
    if not given:
        return blocks
    start = map(writer.line, data or given[:3])
    return [Paragraph(say("automatic.start")), *start, Paragraph(say("automatic.then")), *blocks]


class _Writer:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.seen: set[CodeSite] = set()

    def line(self, one: Assignment) -> Working:
        return working(one, self.scope.vocabulary, self.scope.origins)

    def steps(self, steps: list[Step], depth: int) -> list[Node]:
        blocks: list[Node] = []
        for position, step in enumerate(steps):
            for call in step.calls:
                if call.site.kind is StepKind.CALL and call.site not in self.seen and depth < 3:
                    self.seen.add(call.site)
                    if inside := self.steps(call.children, depth + 1):
                        opening = phrase(
                            "automatic.inside", call=Code(call_text(call, _as_argument))
                        )
                        blocks += [Paragraph(opening), Indented(inside)]
            if step.site.kind is StepKind.LOOP:
                blocks += self.loop(step, depth, steps[:position])
            elif step.site.kind in (StepKind.IF, StepKind.ELSE) and not _is_guard(step):
                test = Code(text_of(step.site.node.test, step.site.source))
                key = "automatic.holds" if step.site.kind is StepKind.IF else "automatic.fails"
                sides = compared(step, self.scope.vocabulary, self.scope.origins)
                reason = phrase("automatic.since", sides=Maths(sides)) if sides else ""
                blocks.append(Paragraph([phrase(key, test=test), reason]))
            else:
                worth = filter(_is_worth, assignments_in(step))
                blocks += [some_of(_item_by_item(one), self.line) for one in worth]
        return blocks

    def loop(self, loop: Step, depth: int, before: list[Step]) -> list[Node]:
        if not loop.children:
            return []
        header = Code(statement_text(loop))
        opening = phrase("automatic.loop", loop=header, count=len(loop.children))
        blocks: list[Node] = [Paragraph(opening)]
        if first := self.steps(loop.children[0].children, depth + 1) if depth < 3 else []:
            blocks = [Paragraph([opening, say("automatic.first")]), Indented(first)]
        columns = dict(self.columns(loop)) if len(loop.children) > 1 else {}
        if columns.keys() - {*bound_names(getattr(loop.site.node, "target", ast.Pass()))}:
            turns = range(1, len(loop.children) + 1)
            count = column(
                say("automatic.pass"), [Entry(n, derived(n, f"pass {n}", [])) for n in turns]
            )
            blocks += [
                Paragraph(phrase("automatic.passes", loop=header)),
                Table([count, *list(columns.values())[:8]]),
            ]
        return [*blocks, *self.outcome(loop, before, list(columns)[:8])]

    def outcome(self, loop: Step, before: list[Step], tabled: list[str]) -> list[Node]:
        """What a loop has made: its totals, each item that it filled in, and any long list."""
        inside = list(_steps_within(loop))
        found = computed([one for step in (*before, *inside) for one in assignments_in(step)])
        within = set(inside)
        found = [one for one in found if one.step in within]
        # A total that starts again within the loop belongs to an inner one.
        totals = [
            a
            for a in found
            if isinstance(a, Total) and not (a.place or a.start and a.start.step in within)
        ]
        if any(step.site.kind is StepKind.PASS for step in self.scope.origins.around(loop)):
            return [some_of(totals, self.line)]
        items: dict[str, dict[str, Assignment]] = {}
        for one in found:
            if one.place and None not in one.place and _is_worth(one):
                cells = items.setdefault(one.name, {})
                earlier = cells.get(str(one.place))
                if not earlier or earlier.value.value != one.value.value:
                    cells.pop(str(one.place), None)  # so that they stay in the run's order
                    cells[str(one.place)] = one
        blocks: list[Node] = []
        for name, cells in items.items():
            if len(cells) > 1:
                blocks.append(Paragraph(phrase("automatic.items", name=Code(name))))
                blocks.append(some_of(list(cells.values()), self.line))
        state = loop.children[-1].state
        for name in loop_variables(loop):
            if (
                name not in tabled
                and name in loop.state
                and isinstance(state.get(name), list | dict)
            ):
                held = self.scope.origins.authored(name, state[name], after=loop, names=state)
                blocks.append(as_it_stands(name, held, self.scope.vocabulary))
        return [*blocks, some_of(totals, self.line)]

    def columns(self, loop: Step) -> Iterator[tuple[str, Column]]:
        """One column for each variable that a loop sets or, for an object, for each attribute."""
        states = pass_states(loop, loop)
        for name in loop_variables(loop):
            entries = [
                Entry(
                    state[name],
                    self.scope.origins.authored(name, state[name], after=one, names=state),
                )
                if name in state
                else NO_ENTRY
                for one, state in zip(loop.children, states, strict=True)
            ]
            last = entries[-1].value
            named = {name: as_counted(name, entries, self.scope.vocabulary)}
            if isinstance(last, Thing):
                named = {
                    key: [Entry(at(value, (key,)), whole.item(key)) for value, whole in entries]
                    for key in map(Attribute, last.fields_)
                }
            for heading, cells in named.items():
                if all(_fits_a_cell(entry.value) for entry in cells):
                    yield (
                        str(heading),
                        column(
                            symbol_heading(ast.Name(str(heading)), self.scope.vocabulary),
                            cells,
                            self.scope.vocabulary.style_of(ast.Name(str(heading))),
                            wordless=True,
                        ),
                    )


def _steps_within(loop: Step) -> Iterator[Step]:
    for step in loop.children:
        yield from (step, *_steps_within(step))


def _is_guard(step: Step) -> bool:
    node = step.site.node
    return isinstance(node.body[0], ast.Raise) or "__name__" in ast.unparse(node.test)


def _is_worth(one: Assignment) -> bool:
    value = one.value.value
    if (
        one.is_typed
        or isinstance(value, Thing)
        or value in (None, [], {}, set())
        or one.name == "_"
    ):
        return False
    worked = is_finite(value) or isinstance(one.value.node, ast.ListComp)
    return one.target is not None or (worked and bool(one.value.parts))


def _item_by_item(one: Assignment) -> list[Assignment]:
    """A new list that is written out as sums, as an assignment for each item."""
    node, parts, target = one.value.node, one.value.parts, one.target
    if not (isinstance(node, ast.List) and isinstance(target, ast.Name) and not one.place):
        return [one]
    fresh = all(getattr(part, "id", "") != target.id for part in ast.walk(node))
    if not (fresh and len(parts) == len(node.elts) and any(part.parts for part in parts)):
        return [one]
    return [
        Assignment(ast.Subscript(target, ast.Constant(n), ast.Load()), part, (n,), one.step)
        for n, part in enumerate(parts)
    ]


def _fits_a_cell(value: object) -> bool:
    if isinstance(value, list | tuple | dict | set):
        return len(value) <= (4 if is_matrix(value) else 6)
    return not isinstance(value, Thing)


def _as_argument(value: object) -> str:
    return str(shown(value)) if is_finite(value) else raw(value, 6)

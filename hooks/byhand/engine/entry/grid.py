"""A table as it is shown back to the reader, with all that they can change in its reading."""

from dataclasses import dataclass

from byhand.engine.entry.roles import NAMES, OUT
from byhand.engine.entry.sheet import Rows, Sheet
from byhand.model.catalogue import say
from byhand.model.forms import Field, Holds, Shape

ANSWERS = {
    "commas": ("between", "decimal", "thousands"),
    "runs": ("down", "across"),
    "short": ("left", "right"),
    "headings": ("0", "1", "2", "3"),
    "totals": ("out", "in"),
}
_FIRST_ROWS = 5


@dataclass
class Choice:
    """Something that the reader can change. Its value is empty until they have said."""

    key: str
    label: str
    options: list[tuple[str, str]]  # each value, with its words
    value: str


@dataclass
class Grid:
    """The start and the end of a table, and how it was read."""

    source: str  # the field that it was typed in
    fills: list[str]
    choices: list[Choice]
    roles: list[Choice]
    headings: list[str]
    first: Rows
    between: str  # words for the rows that are not shown
    last: Rows
    totals: Rows

    @property
    def question(self) -> str:
        """The first thing that the reader must still say."""
        if asked := next((one for one in self.choices if not one.value), None):
            return say(f"table.ask-{asked.key}")
        columns = [one.label for one in self.roles if not one.value]
        return say("table.ask-role", columns=", ".join(columns[:6])) if columns else ""


def grid_of(
    source: str, sheet: Sheet, roles: list[str], targets: list[Field], fills: list[str]
) -> Grid:
    """What the reader sees of a sheet whose columns have these roles."""
    first = targets[0]
    parts = [(one.name, one.label or one.name) for one in targets]
    if first.holds is Holds.GROUPS:
        parts = [(first.name, say("table.values"))]
    if first.holds is Holds.GROUPS or [one.shape for one in targets] == [Shape.LIST] * 2:
        parts.append((NAMES, say("table.group-names")))
    elif first.holds is Holds.SAMPLE or any(one.shape is Shape.ROWS for one in targets):
        parts.append((NAMES, say("table.row-names")))
    parts.append((OUT, say("table.out")))
    hidden = max(0, len(sheet.body) - _FIRST_ROWS - 2)
    rows = [[cell[:40] for cell in row] for row in sheet.body]
    return Grid(
        source=source,
        fills=fills,
        choices=[
            Choice(
                key,
                say(f"table.{key}"),
                [(a, say(f"table.{key}-{a}")) for a in ANSWERS[key]],
                value,
            )
            for key, value in sheet.layout.items()
        ],
        roles=[
            Choice(str(n), heading[:40] or say("table.numbered", number=n + 1), parts, roles[n])
            for n, heading in enumerate(sheet.headings)
        ],
        headings=[heading[:40] for heading in sheet.headings],
        first=rows[:_FIRST_ROWS],
        between=say("value.more-rows", count=hidden) if hidden else "",
        last=rows[_FIRST_ROWS + hidden :],
        totals=sheet.totals,
    )
